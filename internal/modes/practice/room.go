package practice

import "snake/internal/world"

// room is how much space lies beyond a move, from best to worst.
type room uint8

const (
	enough room = iota
	// smallWithFruit is too small as it is, but a bite may flip or warp the snake, open a lock, or win the game.
	smallWithFruit
	tooSmall
)

// roomFinder is a flood fill that allows for the cells that the tail will have left. It errs
// on the hopeful side, so that the search may skip whatever it finds too small.
type roomFinder struct {
	fills     int
	seenIn    []int // by board index, the last fill that reached the cell
	cellsSeen int   // in all fills

	// These are kept between fills only to reuse their memory.
	open []world.Cell
	shut []shutCell
}

// shutCell is a cell at the edge of a fill that is not free yet.
type shutCell struct {
	cell  world.Cell
	opens int // as from openingMove
}

// measure tells whether a head that enters a cell has room there for so many moves.
func (f *roomFinder) measure(w *world.World, from world.Cell, moves int) room {
	f.fills++
	f.seenIn[w.Board().Index(from)] = f.fills
	f.open = append(f.open[:0], from)
	f.shut = f.shut[:0]
	ifFilled := tooSmall
	for filled := 0; filled < moves; filled++ {
		if filled == len(f.open) {
			f.reopen(filled + 1)
		}
		if filled == len(f.open) {
			return ifFilled
		}
		cell := f.open[filled]
		if item, found := w.ItemAt(cell); found && (item.Kind.IsApple() || item.Kind == world.Key) {
			ifFilled = smallWithFruit
		}
		f.spread(w, cell)
	}
	return enough
}

// spread notes the neighbours of a cell that this fill has not reached before.
func (f *roomFinder) spread(w *world.World, from world.Cell) {
	f.cellsSeen++
	for _, d := range world.Dirs() {
		next, open := w.Board().Ahead(from, d)
		if !open || f.seenIn[w.Board().Index(next)] == f.fills {
			continue
		}
		f.seenIn[w.Board().Index(next)] = f.fills
		if opens := openingMove(w, next); opens > 0 {
			f.shut = append(f.shut, shutCell{cell: next, opens: opens})
		} else {
			f.open = append(f.open, next)
		}
	}
}

// reopen adds to the fill the cells at its edge that are free by a move.
func (f *roomFinder) reopen(move int) {
	stillShut := f.shut[:0]
	for _, shut := range f.shut {
		if shut.opens <= move {
			f.open = append(f.open, shut.cell)
		} else {
			stillShut = append(stillShut, shut)
		}
	}
	f.shut = stillShut
}

// openingMove is the first move from now on which the head might enter a cell of floor, or 0 if it is free.
func openingMove(w *world.World, c world.Cell) int {
	if snake, behind, held := w.Holder(c); held {
		return w.Snake(snake).Limit() - behind
	}
	item, found := w.ItemAt(c)
	switch {
	case !found || item.Kind.Obstacle() == world.Nothing:
		return 0
	case item.Kind == world.ShedSkin:
		return item.Number
	}
	return world.Never
}
