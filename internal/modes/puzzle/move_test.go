package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/internal/world"
)

// draw makes a puzzle of rows that are separated by spaces.
func draw(tb testing.TB, length int, rows string) *Puzzle {
	tb.Helper()
	rows = strings.ReplaceAll(rows, " ", "\n")
	return mustParse(tb, fmt.Sprintf("version: 2\ngame: puzzle\nlength: %d\n%s", length, rows))
}

// yard draws a wall round the rows.
func yard(tb testing.TB, length int, rows string) *Puzzle {
	tb.Helper()
	wall := strings.Repeat("#", len(strings.Fields(rows)[0])+2)
	return draw(tb, length, wall+" #"+strings.ReplaceAll(rows, " ", "# #")+"# "+wall)
}

func play(t *testing.T, s State, letters string) State {
	t.Helper()
	moves, err := ParseMoves(letters)
	if err == nil {
		s, err = s.Play(moves)
	}
	if err != nil {
		t.Fatalf("%s: %v", letters, err)
	}
	return s
}

// lastMove plays all the letters but the last, and then tries that one.
func lastMove(t *testing.T, p *Puzzle, letters string) (State, Outcome) {
	t.Helper()
	last := len(letters) - 1
	return play(t, p.Start(), letters[:last]).Move(world.Dirs()[strings.IndexByte(moveLetters, letters[last])])
}

// picture draws what is inside the outer wall. The snake is A, B, C from its head.
func picture(s State) string {
	board := s.Puzzle().Board()
	body := s.Body()
	var rows []string
	for y := 1; y < board.Rows-1; y++ {
		var row []byte
		for x := 1; x < board.Columns-1; x++ {
			cell := world.Cell{X: x, Y: y}
			mark := byte(s.At(cell))
			if segment := slices.Index(body, cell); segment >= 0 {
				mark = byte('A' + segment)
			}
			row = append(row, mark)
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestMoves(t *testing.T) {
	for name, c := range map[string]struct {
		length            int
		rows, moves, want string
	}{
		"the snake unrolls":             {3, "S....E", "RRR", ".CBA.E"},
		"an apple adds one":             {2, "S.a..E", "RRR", ".CBA.E"},
		"a key adds nothing":            {2, "SkL..E", "RRR", "..BA.E"},
		"a lock with no key is open":    {2, "SL..E", "R", "BA..E"},
		"the tail makes way":            {4, "S.E ...", "RDLU", "ADE BC."},
		"flip fruit adds one and flips": {2, "S..f.E", "RRR", ".ABC.E"},
		"a flip while unrolling":        {5, ".Sf.E", "RL", "ABC.E"},
		"a boulder is pushed":           {2, "So..E", "RR", ".BAoE"},
		"onto an opened lock":           {2, "SkoLE", "RR", ".BAoE"},
		"onto the start":                {2, "So.E ....", "DRRUL", "oABE ...."},
		"onto an eaten apple":           {2, "Sao.E .....", "RDRRUL", ".oABE ...C."},
		"a portal takes no step":        {3, "S1#1.E", "R", "B1#1AE"},
		"a boulder goes through":        {2, "So1#1..E", "RR", ".B1#1AoE"},
		"keys may be left":              {2, "kSE", "R", "kBA"},
	} {
		if got := picture(play(t, yard(t, c.length, c.rows).Start(), c.moves)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		length      int
		rows, moves string
		want        Refusal
	}{
		"a wall":                       {2, "S.E", "U", HitWall},
		"a wall beyond a portal":       {2, "S1E1", "R", HitWall},
		"after the win":                {2, "SE.", "RR", HitWall},
		"one key of two":               {2, "SkLkE", "RR", HitLock},
		"an apple is left":             {2, "aSE", "R", HitBurrow},
		"a flip fruit is left":         {2, "fSE", "R", HitBurrow},
		"the tail behind the head":     {2, "S.E", "RL", HitBody},
		"the tail while unrolling":     {5, "S.E ...", "RDLU", HitBody},
		"the body":                     {5, "S..E ....", "RRDLU", HitBody},
		"the head itself":              {2, "1S1E", "R", HitBody},
		"a boulder against a wall":     {2, "ESo", "R", StuckBoulder},
		"against fruit":                {2, "SoaE", "R", StuckBoulder},
		"against a key":                {2, "SokE", "R", StuckBoulder},
		"against a shut lock":          {2, "kSoLE", "R", StuckBoulder},
		"against a boulder":            {2, "Soo.E", "R", StuckBoulder},
		"against the burrow":           {2, "SoE", "R", StuckBoulder},
		"against the tail at its full": {5, "So.E ....", "DRRUL", StuckBoulder},
	} {
		p := yard(t, c.length, c.rows)
		before := play(t, p.Start(), c.moves[:len(c.moves)-1])
		after, outcome := lastMove(t, p, c.moves)
		if outcome.Refusal != c.want || picture(after) != picture(before) {
			t.Errorf("%s: got %+v and %q", name, outcome, picture(after))
		}
	}
}

func TestOpenEdgesWrap(t *testing.T) {
	s := play(t, draw(t, 2, "##### oS.E. #####").Start(), "L")
	if s.Head() != (world.Cell{X: 0, Y: 1}) || s.At(world.Cell{X: 4, Y: 1}) != Boulder {
		t.Errorf("the boulder did not wrap: the head is at %v", s.Head())
	}
	if !play(t, draw(t, 2, "##### S.#E. #####").Start(), "LL").Won() {
		t.Error("the snake did not wrap")
	}
}

func TestOutcomes(t *testing.T) {
	at := func(x int) world.Cell { return world.Cell{X: x, Y: 1} }
	for rows, want := range map[string]Outcome{
		"S.E":    {Target: at(2)},
		"SaE":    {Target: at(2), Ate: true},
		"SfE":    {Target: at(2), Ate: true, Flipped: true},
		"SkkE":   {Target: at(2), TookKey: true},
		"SkE":    {Target: at(2), TookKey: true, Unlocked: true},
		"So.E":   {Target: at(2), Pushed: true, BoulderTo: at(3)},
		"S1#1aE": {Target: at(5), Ate: true, Portal: true},
		"SE":     {Target: at(2), Won: true},
		"S#E":    {Target: at(2), Refusal: HitWall, Blocker: Blocker{Kind: ByWall, At: at(2)}},
	} {
		if _, got := lastMove(t, yard(t, 2, rows), "R"); got != want {
			t.Errorf("%s: got %+v", rows, got)
		}
	}
}

func TestHeadingsFollowTheBodyThroughAPortalAndAFlip(t *testing.T) {
	s := play(t, yard(t, 4, "S1#1.E ####f#").Start(), "RD")
	got := []world.Dir{s.Heading(0), s.Heading(1), s.Heading(2)}
	if !slices.Equal(got, []world.Dir{world.West, world.North, world.None}) {
		t.Errorf("got %v", got)
	}
}

func TestAMoveLeavesEarlierStatesAlone(t *testing.T) {
	states := []State{yard(t, 3, "Sako..f.E").Start()}
	pictures := []string{picture(states[0])}
	for range 4 {
		next := play(t, states[len(states)-1], "R")
		states = append(states, next)
		pictures = append(pictures, picture(next))
	}
	for i, s := range states {
		if picture(s) != pictures[i] {
			t.Errorf("%q became %q", pictures[i], picture(s))
		}
	}
}

func TestMovesAsLetters(t *testing.T) {
	moves, err := ParseMoves("URDL")
	if err != nil || !slices.Equal(moves, Moves{world.North, world.East, world.South, world.West}) {
		t.Errorf("got %v, %v", moves, err)
	}
	if moves.String() != "URDL" {
		t.Errorf("got %s", moves)
	}
	if _, err := ParseMoves("UX"); err == nil {
		t.Error("X was read as a move")
	}
	if _, err := yard(t, 2, "S.E").Start().Play(moves); err == nil {
		t.Error("a move into a wall was played")
	}
}
