package world

import "slices"

// StartingLimit is the length that a snake unrolls to in every mode.
const StartingLimit = 5

// Rules is everything that tells one mode from another.
type Rules struct {
	Board  Board
	Starts []Start // one for each snake
	Limit  int     // the length a snake unrolls to before it has eaten

	HitsKill      bool // otherwise a snake is cut short where it bites itself
	FoodUnderBody bool // otherwise the apple falls on free cells only

	Orchard    []Cell // where food may fall; nil for anywhere
	Quota      int    // the apples that win the game; 0 for no such number
	BonusEvery int    // so many apples bring a bonus fruit; 0 for none
	BonusSteps int    // how long it lasts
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
		Limit:         StartingLimit,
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

// Maze is one level: a board with walls, a quota of apples, and bonus fruit.
func Maze(board Board, start Cell, orchard []Cell, quota int) Rules {
	return Rules{
		Board:      board,
		Starts:     []Start{{Cell: start}},
		Limit:      StartingLimit,
		HitsKill:   true,
		Orchard:    orchard,
		Quota:      quota,
		BonusEvery: 3,
		BonusSteps: (board.Columns + board.Rows) * 3 / 4,
	}
}

// The measures of a versus round.
const (
	VersusSide  = 24
	VersusQuota = 10
)

// Versus is one round for two to four snakes, which start on the arms of a
// pinwheel. Two or four arms are all alike. Three are not, so the snakes shift
// along by turn places, which should differ from round to round.
func Versus(snakes, turn int) Rules {
	const near, far = 4, VersusSide - 1 - 4
	starts := []Start{{Cell{near, near}, East}, {Cell{far, far}, West}, {Cell{far, near}, South}, {Cell{near, far}, North}}[:snakes]
	if snakes == 3 {
		starts = slices.Concat(starts[turn%3:], starts[:turn%3])
	}
	rules := Walls(VersusSide, VersusSide)
	rules.Starts, rules.Quota = starts, VersusQuota
	return rules
}
