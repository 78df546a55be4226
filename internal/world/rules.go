package world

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

	Servings   int    // the apples that lie at once, as in servings.go; 0 for the one of food.go
	NearStart  bool   // the first of them lies close to the first snake
	TailIsSafe bool   // a head may take the cell that a tail is leaving
	HitsStall  bool   // a snake waits where it would have crashed
	Mirrored   bool   // the last snake is the reflection of the first
	Twists     Twists // that act in the course of the game

	TimeLimit    int // in steps, after which the longest snake wins; 0 for none
	RespawnSteps int // after which a snake that crashed comes back; 0 for never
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

// Walls gives one life: the first hit ends it, and a full board wins it.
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

// Arcade is one life on a board of even sides, with any mix of twists.
func Arcade(columns, rows, apples int, twists Twists) Rules {
	rules := Walls(columns, rows)
	rules.Starts = []Start{{Cell: Cell{columns / 3, rows / 3}}}
	rules.Servings = apples
	rules.NearStart = true
	rules.TailIsSafe = true
	rules.Twists = twists
	for _, twist := range twists.List() {
		if twist.amend != nil {
			twist.amend(&rules)
		}
	}
	return rules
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
	rules := Walls(VersusSide, VersusSide)
	rules.Starts, rules.Quota = shiftThree(starts, turn), VersusQuota
	return rules
}
