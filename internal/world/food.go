package world

// guesses is how many random cells are tried before the free ones are counted.
// Saved games depend on it, as on every draw made in this file.
const guesses = 64

func (w *World) dropApple() {
	var found bool
	w.apple, found = w.pickFoodCell()
	w.full = !found
}

// pickFoodCell is uniform over the cells that take food. Guessing is quick on
// an open board; counting ends the search on a crowded one.
func (w *World) pickFoodCell() (Cell, bool) {
	board := &w.rules.Board
	for range guesses {
		if c := board.CellAt(w.random.Below(board.Area())); w.takesFood(c) {
			return c, true
		}
	}
	free := 0
	for i := range board.Area() {
		if w.takesFood(board.CellAt(i)) {
			free++
		}
	}
	if free == 0 {
		return Cell{}, false
	}
	for i, skip := 0, w.random.Below(free); ; i++ {
		if c := board.CellAt(i); w.takesFood(c) {
			if skip == 0 {
				return c, true
			}
			skip--
		}
	}
}

func (w *World) takesFood(c Cell) bool {
	_, behind, held := w.Holder(c)
	return !held || w.rules.FoodUnderBody && behind > 0
}
