package world

import "slices"

// purpose is what a stream of random draws is for. Saved games and challenge codes
// depend on the values, so a new one goes last.
type purpose uint64

const (
	forApple purpose = iota
	forTwin
	forKey
	forBadFruit
	forStone
	forDrift
)

// stream is the random draws for the nth thing of a kind. Each thing has its own
// stream, so that it falls in the same place however many draws the earlier ones needed.
func (w *World) stream(kind purpose, n int) Random {
	game := NewRandom(w.seed)
	thing := NewRandom(game.Next() ^ uint64(kind)<<32 ^ uint64(n))
	return NewRandom(thing.Next())
}

// pickCell finds a cell that fits. It guesses at random first, and then tries every cell in turn.
func (w *World) pickCell(random Random, fits func(Cell) bool) (Cell, bool) {
	board := &w.rules.Board
	for range guesses {
		c := board.CellAt(random.Below(board.Area()))
		if fits(c) {
			return c, true
		}
	}
	first := random.Below(board.Area())
	for i := range board.Area() {
		c := board.CellAt((first + i) % board.Area())
		if fits(c) {
			return c, true
		}
	}
	return Cell{}, false
}

// isEmpty reports whether a cell is floor with nothing on it.
func (w *World) isEmpty(c Cell) bool {
	return w.items.isEmptyAt(c) && !w.Held(c) && w.rules.Board.GroundAt(c) == Floor
}

// fruitFits reports whether something harmless may appear on a cell.
func (w *World) fruitFits(c Cell) bool {
	isStart := func(start Start) bool { return start.Cell == c }
	if w.rules.RespawnSteps > 0 && slices.ContainsFunc(w.rules.Starts, isStart) {
		return false
	}
	return w.isEmpty(c) && !w.isAheadOfAHead(c, 1)
}

// The room that a hazard leaves a head, in cells, so that there is time to see it.
const (
	clearAround = 2
	clearAhead  = 4
)

// hazardFits reports whether something harmful may appear on a cell.
func (w *World) hazardFits(c Cell) bool { return w.isEmpty(c) && !w.isNearAHead(c) }

// blockFits reports whether a stone or a lock may appear on a cell.
func (w *World) blockFits(c Cell) bool { return w.hazardFits(c) && w.keepsBoardOpen(c) }

func (w *World) isNearAHead(c Cell) bool {
	for i := range w.snakes {
		s := &w.snakes[i]
		if s.Alive() && w.rules.Board.distance(s.Head(), c) <= clearAround {
			return true
		}
	}
	return w.isAheadOfAHead(c, clearAhead)
}

func (w *World) isAheadOfAHead(c Cell, reach int) bool {
	for i := range w.snakes {
		s := &w.snakes[i]
		at := s.Head()
		open := s.Alive()
		for n := 0; open && n < reach; n++ {
			at, open = w.rules.Board.Ahead(at, s.heading)
			if at == c {
				return true
			}
		}
	}
	return false
}

// keepsBoardOpen reports whether all the floor stays within reach with a block on a
// cell. Blocks never touch, even at a corner, so they cannot make a wall; and no
// block may leave a dead end beside it.
func (w *World) keepsBoardOpen(c Cell) bool {
	for _, d := range Dirs() {
		side, open := w.rules.Board.Ahead(c, d)
		if !open {
			continue
		}
		corner := w.rules.Board.Adjacent(side, d.Clockwise())
		if w.hasLastingBlock(side) || w.hasLastingBlock(corner) || w.exits(side) < 3 {
			return false
		}
	}
	return true
}

// exits counts the neighbours of a cell that are neither wall, stone nor lock.
func (w *World) exits(c Cell) (count int) {
	for _, d := range Dirs() {
		next, open := w.rules.Board.Ahead(c, d)
		if open && !w.hasLastingBlock(next) {
			count++
		}
	}
	return count
}

// hasLastingBlock reports whether a cell has an obstacle that time will not remove.
func (w *World) hasLastingBlock(c Cell) bool {
	if !w.rules.Board.Contains(c) {
		return false
	}
	into := w.items.obstacleAt(c)
	return into == Rock || into == Lock
}

// farApart is the distance from which two blocks cannot close a way between them.
const farApart = 4
