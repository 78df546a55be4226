package world

import "slices"

// purpose is what a stream of draws is for. Saved games and challenge codes
// depend on the values, as on every draw made from them.
type purpose uint64

const (
	forApple purpose = iota
	forTwin
	forKey
	forBadFruit
	forStone
	forDrift
)

// stream is the draws for the nth thing of a kind. Each has its own, so that
// it falls in the same place however many draws the earlier ones needed.
func (w *World) stream(kind purpose, n int) Random {
	game := NewRandom(w.seed)
	thing := NewRandom(game.Next() ^ uint64(kind)<<32 ^ uint64(n))
	return NewRandom(thing.Next())
}

// pick finds a cell that fits. After some guesses it tries each cell once, so it ends.
func (w *World) pick(random Random, fits func(Cell) bool) (Cell, bool) {
	board := &w.rules.Board
	for range guesses {
		if c := board.CellAt(random.Below(board.Area())); fits(c) {
			return c, true
		}
	}
	first := random.Below(board.Area())
	for i := range board.Area() {
		if c := board.CellAt((first + i) % board.Area()); fits(c) {
			return c, true
		}
	}
	return Cell{}, false
}

// isBare reports whether a cell is floor with nothing on it.
func (w *World) isBare(c Cell) bool {
	_, covered := w.floor.at(c)
	return !covered && !w.Held(c) && w.rules.Board.GroundAt(c) == Floor
}

// takesFruit reports whether something harmless may appear on a cell.
func (w *World) takesFruit(c Cell) bool {
	isStart := func(start Start) bool { return start.Cell == c }
	if w.rules.RespawnSteps > 0 && slices.ContainsFunc(w.rules.Starts, isStart) {
		return false
	}
	return w.isBare(c) && !w.isAheadOfAHead(c, 1)
}

// The room that a hazard leaves a head, in cells, so that there is time to see it.
const (
	clearAround = 2
	clearAhead  = 4
)

// takesHazard reports whether something harmful may appear on a cell.
func (w *World) takesHazard(c Cell) bool { return w.isBare(c) && !w.isNearAHead(c) }

// takesBlock reports whether a stone or a lock may.
func (w *World) takesBlock(c Cell) bool { return w.takesHazard(c) && w.leavesWaysRound(c) }

func (w *World) isNearAHead(c Cell) bool {
	for i := range w.snakes {
		if s := &w.snakes[i]; s.Alive() && w.rules.Board.distance(s.Head(), c) <= clearAround {
			return true
		}
	}
	return w.isAheadOfAHead(c, clearAhead)
}

func (w *World) isAheadOfAHead(c Cell, reach int) bool {
	for i := range w.snakes {
		s := &w.snakes[i]
		at, open := s.Head(), s.Alive()
		for n := 0; open && n < reach; n++ {
			at, open = w.rules.Board.Ahead(at, s.heading)
			if at == c {
				return true
			}
		}
	}
	return false
}

// leavesWaysRound reports whether a block on a cell would keep the board open.
// Blocks never touch, even at a corner, so they cannot make a wall; and none may
// leave a dead end beside it.
func (w *World) leavesWaysRound(c Cell) bool {
	for _, d := range Dirs() {
		side, open := w.rules.Board.Ahead(c, d)
		if !open {
			continue
		}
		corner := w.rules.Board.Adjacent(side, d.right())
		if w.hasBlock(side) || w.hasBlock(corner) || w.waysOut(side) < 3 {
			return false
		}
	}
	return true
}

func (w *World) waysOut(c Cell) (ways int) {
	for _, d := range Dirs() {
		if next, open := w.rules.Board.Ahead(c, d); open && !w.hasBlock(next) {
			ways++
		}
	}
	return ways
}

// hasBlock reports whether a cell has an obstacle that time will not remove.
func (w *World) hasBlock(c Cell) bool {
	if !w.rules.Board.Contains(c) {
		return false
	}
	into := w.floor.obstacle(c)
	return into == Rock || into == Lock
}

// apart is the distance at which two blocks have no bearing on each other.
const apart = 4
