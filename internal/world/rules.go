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
	TailIsSafe    bool // a head may take the cell that a tail is leaving

	// Apples is how many apples lie on the board at once. With 0 there is one
	// apple, which falls by the rules of oneApple.
	Apples         int
	EasyFirstApple bool // the first of those apples lies close to the first snake

	// These are for a game with 0 Apples.
	FoodCells  []Cell // the cells on which food may fall; nil for all of them
	Quota      int    // the apples that win the game; 0 for no such number
	BonusEvery int    // the number of apples that brings a bonus fruit; 0 for none
	BonusSteps int    // how long a bonus fruit lasts

	Twists     Twists
	FairBlocks bool // no block takes away the snake's last way out; see fairness.go
	Mirrored   bool // the last snake is the reflection of the first

	Team         bool // the snakes pass through each other, and none of them wins
	TimeLimit    int  // in steps, after which the longest snake wins; 0 for none
	RespawnSteps int  // the steps until a snake that crashed comes back; 0 for never
}

// Start is how a snake begins.
type Start struct {
	Cell     Cell
	Heading  Dir  // with None, the snake waits for its first turn
	Assisted bool // the snake waits where it would have crashed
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
func Maze(board Board, start Cell, foodCells []Cell, quota int) Rules {
	return Rules{
		Board:      board,
		Starts:     []Start{{Cell: start}},
		Limit:      StartingLimit,
		HitsKill:   true,
		FoodCells:  foodCells,
		Quota:      quota,
		BonusEvery: 3,
		BonusSteps: (board.Columns + board.Rows) * 3 / 4,
	}
}

// Arcade is one life on a board of even sides, with any mix of twists.
func Arcade(columns, rows, apples int, twists Twists) Rules {
	rules := Walls(columns, rows)
	rules.Starts = []Start{{Cell: Cell{columns / 3, rows / 3}}}
	rules.Apples = apples
	rules.EasyFirstApple = true
	rules.TailIsSafe = true
	rules.Twists = twists
	rules.FairBlocks = true
	for _, twist := range twists.List() {
		twist.hooks.changeRules(&rules)
	}
	return rules
}

// The measures of a versus round.
const (
	VersusSide  = 24
	VersusQuota = 10
)

// Versus is one round for two to four snakes, which start on the arms of a
// pinwheel. Two or four starts are equally good. Three are not, so their order is rotated by the
// argument turn, which should differ from round to round.
func Versus(snakes, turn int) Rules {
	const near = 4
	const far = VersusSide - 1 - near
	starts := []Start{
		{Cell: Cell{near, near}, Heading: East},
		{Cell: Cell{far, far}, Heading: West},
		{Cell: Cell{far, near}, Heading: South},
		{Cell: Cell{near, far}, Heading: North},
	}
	rules := Walls(VersusSide, VersusSide)
	rules.Starts = shiftThree(starts[:snakes], turn)
	rules.Quota = VersusQuota
	return rules
}

// Feast is a timed game for the snakes of a versus round. A crash costs a
// quarter of a snake's length and some steps, and the longest snake wins.
func Feast(round Rules, steps, respawnSteps int) Rules {
	rules := round
	rules.Quota = 0
	rules.FoodCells = nil
	rules.Apples = len(rules.Starts) + 2
	rules.TimeLimit = steps
	rules.RespawnSteps = respawnSteps
	return rules
}

// applesPerTeammate is enough that a slow player finds some beside a quick one.
const applesPerTeammate = 3

// Together is a feast for a team.
func Together(round Rules, steps, respawnSteps int) Rules {
	rules := Feast(round, steps, respawnSteps)
	rules.Apples = applesPerTeammate * len(rules.Starts)
	rules.Team = true
	return rules
}
