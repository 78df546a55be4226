package world

// oneApple is food that has one apple on the board at a time, and in a maze a
// bonus fruit as well. All its draws come from one random stream.
type oneApple struct {
	random Random
	ranOut bool // the board is full, or a snake has met the quota
}

func (f oneApple) clone() food { return &f }

func (f *oneApple) hasRunOut() bool { return f.ranOut }

func (f *oneApple) start(w *World) { f.dropApple(w) }

func (f *oneApple) afterMove(w *World, ate bool) {
	if w.rules.BonusEvery > 0 {
		ageBonus(w)
	}
	if !ate {
		return
	}
	if w.quotaWinner() != nobody {
		f.ranOut = true
		return
	}
	f.dropApple(w)
	f.dropBonus(w)
}

func (f *oneApple) dropApple(w *World) {
	at, found := f.pickCell(w)
	if !found {
		f.ranOut = true
		return
	}
	w.items.add(Item{Kind: Apple, Cell: at})
	// The bonus fruit stays last in the list, so that it is drawn last.
	if bonus, worth := w.Bonus(); worth > 0 {
		w.items.add(w.items.remove(bonus))
	}
}

// pickCell is uniform over the cells that take food. Guessing is quick on
// an open board, and counting ends the search on a crowded one.
func (f *oneApple) pickCell(w *World) (Cell, bool) {
	cells := w.rules.foodCellCount()
	for range guesses {
		c := w.rules.foodCell(f.random.Below(cells))
		if takesFood(w, c) {
			return c, true
		}
	}
	free := 0
	for i := range cells {
		if takesFood(w, w.rules.foodCell(i)) {
			free++
		}
	}
	if free == 0 {
		return Cell{}, false
	}
	skip := f.random.Below(free)
	for i := 0; ; i++ {
		c := w.rules.foodCell(i)
		if !takesFood(w, c) {
			continue
		}
		if skip == 0 {
			return c, true
		}
		skip--
	}
}

// foodCellCount is the number of cells on which food may ever fall.
func (r *Rules) foodCellCount() int {
	if r.FoodCells != nil {
		return len(r.FoodCells)
	}
	return r.Board.Area()
}

// foodCell is one of those cells.
func (r *Rules) foodCell(i int) Cell {
	if r.FoodCells != nil {
		return r.FoodCells[i]
	}
	return r.Board.CellAt(i)
}

// takesFood reports whether food may fall on a cell now.
func takesFood(w *World, c Cell) bool {
	if item, found := w.items.at(c); found && item.Kind == BonusFruit {
		return false
	}
	_, behind, held := w.Holder(c)
	return !held || w.rules.FoodUnderBody && behind > 0
}

// bonusDraws is how many cells are drawn for a bonus fruit. The fruit takes the one
// with the most walls around it, so that going for it is a risk.
const bonusDraws = 4

// dropBonus drops a bonus fruit if the apple just eaten has earned one.
func (f *oneApple) dropBonus(w *World) {
	earned := w.rules.BonusEvery > 0 && w.snakes[0].apples%w.rules.BonusEvery == 0
	if !earned || w.items.oldest(BonusFruit) != nil {
		return
	}
	var best Cell
	mostWalls := -1
	for range bonusDraws {
		c, found := f.pickCell(w)
		if !found || !w.items.isEmptyAt(c) {
			continue
		}
		if walls := w.rules.Board.wallsAround(c); walls > mostWalls {
			best = c
			mostWalls = walls
		}
	}
	if mostWalls >= 0 {
		w.items.add(Item{Kind: BonusFruit, Cell: best, Number: w.rules.BonusSteps})
	}
}

// ageBonus takes a point off the bonus fruit, and removes a fruit that has none left.
func ageBonus(w *World) {
	bonus := w.items.oldest(BonusFruit)
	if bonus == nil {
		return
	}
	bonus.Number--
	if bonus.Number <= 0 {
		w.items.remove(bonus.Cell)
	}
}
