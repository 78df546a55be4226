package world

// Rules is everything that tells one mode from another.
type Rules struct {
	Board  Board
	Starts []Start // one for each snake
	Limit  int     // the length a snake unrolls to before it has eaten

	HitsKill      bool // otherwise a snake is cut short where it bites itself
	FoodUnderBody bool // otherwise the apple falls on free cells only
}

// Start is where a snake begins. With no heading it waits for its first turn.
type Start struct {
	Cell    Cell
	Heading Dir
}

// Classic has edges that wrap and no game over.
func Classic(columns, rows int) Rules {
	return Rules{
		Board:         Board{Columns: columns, Rows: rows, Wraps: true},
		Starts:        []Start{{Cell: Cell{4, 4}}},
		Limit:         5,
		FoodUnderBody: true,
	}
}

// Walls is the arcade game: the first hit ends it, and a full board wins it.
func Walls(columns, rows int) Rules {
	rules := Classic(columns, rows)
	rules.Board.Wraps = false
	rules.HitsKill = true
	rules.FoodUnderBody = false
	return rules
}
