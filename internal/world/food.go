package world

// food decides when and where apples fall. There are two kinds: oneApple for
// Classic, Walls, Mazes and Versus, and manyApples for the other modes. Saved
// games depend on every random draw that either kind makes.
type food interface {
	// start drops the first apples.
	start(w *World)
	// afterMove replaces what was eaten. It is called at the end of every step.
	afterMove(w *World, ate bool)
	// hasRunOut reports whether no apple is left to play for, which ends the game.
	hasRunOut() bool
	clone() food
}

func newFood(rules *Rules, seed uint64) food {
	if rules.Apples > 0 {
		return &manyApples{}
	}
	return &oneApple{random: NewRandom(seed)}
}

// guesses is how many random cells are tried before the whole board is searched.
const guesses = 64
