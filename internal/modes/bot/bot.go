// Package bot plays Snake. A bot sees the board as it stands and nothing more:
// not where the next apple will fall, nor what a rival is about to do. Its work
// is bounded by the size of the board, never by a clock.
package bot

import "snake/internal/world"

// Bot steers one snake.
type Bot interface {
	// Turn chooses the next move of the snake with that number.
	Turn(w *world.World, snake int) world.Dir
}

// move is one of the three ways that a snake can go.
type move struct {
	dir  world.Dir
	to   world.Cell
	safe bool // the cell is free, although a rival may move there too
}

// forwardDirs is straight on, right and left. A fixed compass order would break
// ties in favour of one corner of the board.
func forwardDirs(heading world.Dir) [3]world.Dir {
	right := heading.Clockwise()
	return [3]world.Dir{heading, right, right.Reverse()}
}

// moves lists a snake's moves, in the order of forwardDirs.
func moves(w *world.World, s *world.Snake) (all [3]move) {
	for i, dir := range forwardDirs(s.Heading()) {
		to, open := w.Board().Ahead(s.Head(), dir)
		all[i] = move{dir, to, open && !w.Held(to)}
	}
	return all
}

// The parts of a move's rating. Each part outweighs all the parts that follow it.
const (
	trapped   = -1 << 26
	headOn    = -1 << 24
	winsApple = 1 << 22
	eachStep  = -1 << 12
)

// best is the safe move that rates highest, or straight on if none is safe.
func best(all [3]move, rate func(move) int) world.Dir {
	choice := all[0].dir
	highest := 0
	found := false
	for _, m := range all {
		if !m.safe {
			continue
		}
		if rating := rate(m); !found || rating > highest {
			choice = m.dir
			highest = rating
			found = true
		}
	}
	return choice
}

func rivalHeads(w *world.World, snake int) (heads []world.Cell) {
	for i := range w.Snakes() {
		if i != snake && w.Snake(i).Alive() {
			heads = append(heads, w.Snake(i).Head())
		}
	}
	return heads
}

// isBeside reports whether one move leads from a cell to another.
func isBeside(w *world.World, from, to world.Cell) bool {
	for _, dir := range world.Dirs() {
		if next, _ := w.Board().Ahead(from, dir); next == to {
			return true
		}
	}
	return false
}
