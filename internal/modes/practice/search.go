package practice

import (
	"cmp"
	"context"
	"slices"

	"snake/internal/world"
)

// leastMoves is how far even a short snake must be able to go on, to count as saved.
const leastMoves = 12

// The bounds of the work. A course that is harder to find than this counts as none.
const (
	deadEndLimit = 100       // for one first move
	effortLimit  = 5_000_000 // for a whole rewind, in cells looked at
	// cellsCopiedPerEffort is how many cells of a world are copied in the time that it takes to look at one.
	cellsCopiedPerEffort = 8
)

// search is a depth-first search for a course that survives. It makes every move by the
// world's own rules, so a course that it finds holds with any twist.
type search struct {
	room   roomFinder
	effort int
}

func newSearch(board *world.Board) *search {
	return &search{room: roomFinder{seenIn: make([]int, board.Area())}}
}

func (s *search) hasEffortLeft() bool { return s.effort+s.room.cellsSeen < effortLimit }

// findCourse finds a course that begins with a move and wins the game, or goes on for as many
// cells as the snake is long. A step in which the snake rests does not count. It may return nil.
func (s *search) findCourse(ctx context.Context, start *world.World, first world.Dir) []world.Dir {
	if start.Blocked(0, first) {
		return nil
	}
	lastMove := start.Snake(0).Moves() + max(start.Snake(0).Len(), leastMoves)
	course := []world.Dir{first}
	untried := [][]world.Dir{nil} // for each step of the course, the moves that could take its place
	w := s.play(start, course)
	for deadEnds := 0; deadEnds < deadEndLimit && s.hasEffortLeft() && ctx.Err() == nil; {
		movesLeft := lastMove - w.Snake(0).Moves()
		if movesLeft == 0 || w.Over() { // No move that is tried is a crash, so the game can only have been won.
			return course
		}
		if moves := s.promisingMoves(w, movesLeft); len(moves) > 0 {
			course = append(course, moves[0])
			untried = append(untried, moves[1:])
			w.Step(world.Turns{moves[0]})
			continue
		}

		// Go back to the last fork. Playing the course again spares keeping a world for each step.
		deadEnds++
		fork := len(course) - 1
		for fork >= 0 && len(untried[fork]) == 0 {
			fork--
		}
		if fork < 0 {
			return nil
		}
		course = append(course[:fork], untried[fork][0])
		untried = append(untried[:fork], untried[fork][1:])
		w = s.play(start, course)
	}
	return nil
}

// play is a copy of a world after a course.
func (s *search) play(start *world.World, course []world.Dir) *world.World {
	s.effort += start.Board().Area()/cellsCopiedPerEffort + len(course)
	w := start.Clone()
	for _, move := range course {
		w.Step(world.Turns{move})
	}
	return w
}

// promisingMoves lists the moves that may lead on, the best first. Of two with room enough, the
// one with fewer exits is better: a snake that keeps to the walls wastes none of a tight space.
func (s *search) promisingMoves(w *world.World, movesLeft int) []world.Dir {
	snake := w.Snake(0)
	var moves []world.Dir
	var rooms [world.West + 1]room
	var exits [world.West + 1]int
	for _, d := range world.Dirs() {
		to, open := w.Board().Ahead(snake.Head(), d)
		if !open || d == snake.Heading().Reverse() || w.Blocked(0, d) {
			continue
		}
		// A snake that has room for its whole length can follow its own tail from then on.
		rooms[d] = s.room.measure(w, to, min(movesLeft, snake.Limit()))
		exits[d] = countExits(w, to)
		if rooms[d] != tooSmall {
			moves = append(moves, d)
		}
	}
	slices.SortStableFunc(moves, func(a, b world.Dir) int {
		return cmp.Or(cmp.Compare(rooms[a], rooms[b]), cmp.Compare(exits[a], exits[b]))
	})
	return moves
}

// countExits counts the cells beside a cell that are free now.
func countExits(w *world.World, c world.Cell) (exits int) {
	for _, d := range world.Dirs() {
		next, open := w.Board().Ahead(c, d)
		if open && openingMove(w, next) == 0 {
			exits++
		}
	}
	return exits
}
