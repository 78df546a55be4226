package world

// guesses is how many random cells are tried before the free ones are counted.
// Saved games depend on it, as on every draw made in this file.
const guesses = 64

func (w *World) dropApple() {
	w.apple, w.hasApple = w.pickFoodCell()
}

// pickFoodCell is uniform over the cells that take food. Guessing is quick on
// an open board; counting ends the search on a crowded one.
func (w *World) pickFoodCell() (Cell, bool) {
	spots := w.rules.Board.Area()
	if w.rules.Orchard != nil {
		spots = len(w.rules.Orchard)
	}
	for range guesses {
		if c := w.spot(w.random.Below(spots)); w.takesFood(c) {
			return c, true
		}
	}
	free := 0
	for i := range spots {
		if w.takesFood(w.spot(i)) {
			free++
		}
	}
	if free == 0 {
		return Cell{}, false
	}
	for i, skip := 0, w.random.Below(free); ; i++ {
		if c := w.spot(i); w.takesFood(c) {
			if skip == 0 {
				return c, true
			}
			skip--
		}
	}
}

func (w *World) spot(i int) Cell {
	if w.rules.Orchard != nil {
		return w.rules.Orchard[i]
	}
	return w.rules.Board.CellAt(i)
}

func (w *World) takesFood(c Cell) bool {
	if bonus, worth := w.Bonus(); worth > 0 && c == bonus {
		return false
	}
	_, behind, held := w.Holder(c)
	return !held || w.rules.FoodUnderBody && behind > 0
}
