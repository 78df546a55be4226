package world

// manyApples is food that keeps a set number of apples on the board.
//
// Each apple fills a slot, numbered from 0, and the apple that replaces it takes
// the same slot. A twist may make more of the apple: a pair, or a lock and its key.
type manyApples struct {
	dropped int  // how many apples have fallen
	full    bool // there is no room left to grow
}

// newApple is an apple that has just fallen.
type newApple struct {
	slot   int
	serial int // how many apples fell before it
}

// firstAppleDistance is how far east of the start Arcade's first apple lies.
const firstAppleDistance = 4

func (f manyApples) clone() food { return &f }

func (f *manyApples) hasRunOut() bool { return f.full }

func (f *manyApples) start(w *World) { f.fillSlots(w) }

func (f *manyApples) afterMove(w *World, _ bool) {
	if !w.Over() {
		f.fillSlots(w)
	}
}

// fillSlots replaces the apples that have gone, as far as there is room. The
// board is full when no apple is left, or the snake has earned every cell.
func (f *manyApples) fillSlots(w *World) {
	f.full = true
	room := (w.rules.Board.Area() - w.items.count(Stone)) / len(w.snakes)
	if w.Players() == 1 && w.snakes[0].limit >= room {
		return
	}
	for slot := range w.rules.Apples {
		if w.items.isSlotFilled(slot) || f.dropApple(w, slot) {
			f.full = false
		}
	}
}

// dropApple fills a slot, and reports whether there was a cell for the apple.
func (f *manyApples) dropApple(w *World, slot int) bool {
	at, found := f.pickCell(w)
	if !found {
		return false
	}
	w.items.add(Item{Kind: Apple, Cell: at, Number: slot})
	for _, twist := range w.twists {
		twist.afterDrop(w, newApple{slot: slot, serial: f.dropped})
	}
	f.dropped++
	return true
}

// pickCell prefers a cell that suits the twists. On a crowded board any cell
// will do, and the twists leave the apple plain.
func (f *manyApples) pickCell(w *World) (Cell, bool) {
	if f.dropped == 0 && w.rules.EasyFirstApple {
		return w.eastOfStart(firstAppleDistance), true
	}
	random := w.stream(forApple, f.dropped)
	if c, found := w.pickCell(random, w.suitsTwists); found {
		return c, true
	}
	return w.pickCell(random, w.fruitFits)
}

func (w *World) eastOfStart(cells int) Cell {
	start := w.rules.Starts[0].Cell
	return Cell{start.X + cells, start.Y}
}

// suitsTwists reports whether every twist in play is content with an apple on a cell.
func (w *World) suitsTwists(c Cell) bool {
	for _, twist := range w.twists {
		if !twist.suitsApple(w, c) {
			return false
		}
	}
	return w.fruitFits(c)
}
