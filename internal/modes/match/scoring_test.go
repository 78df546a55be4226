package match

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

func wantFigures(t *testing.T, m *Match, c ScoreContext, want ...string) {
	t.Helper()
	if got := m.Figures(c); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClassicScoresItsGreatestSize(t *testing.T) {
	m := alone(Classic)
	eat(t, m, 3)
	for _, turn := range []world.Dir{world.East, world.East, world.South, world.West, world.North} {
		m.Apply(world.Turns{turn}) // round into its own side
	}
	if !slices.Equal(m.Scores(), []int{8}) || m.Over() {
		t.Errorf("scores %v, over: %v", m.Scores(), m.Over())
	}
	wantFigures(t, m, ScoreContext{HighScore: 20}, "Size 3", "High score 20")
}

func TestWallsScoresItsApples(t *testing.T) {
	m := New(Setup{Mode: Walls, Seed: 1, Columns: 10, Rows: 10, Seats: []Seat{FillerBot}})
	for !m.Over() {
		m.Step()
	}
	wantFigures(t, m, ScoreContext{HighScore: 20}, "Score 95", "High score 20")
	wantFigures(t, alone(Walls), ScoreContext{HighScore: 20, Watching: true}, "Score 0", "Steps 0")
}

func TestAMazeScoresTenForAnApple(t *testing.T) {
	field := "S" + strings.Repeat("................\n", 12)[1:]
	level, err := maze.Parse([]byte("apples: 9\n"+field), "Field")
	if err != nil {
		t.Fatal(err)
	}
	m := New(Setup{Mode: Maze, Seed: 1, Level: level})
	eat(t, m, 2)
	wantFigures(t, m, ScoreContext{}, "Field", "Apples 2/9", "Score 20")
}

func TestAScoreIsComparedWithTheFriends(t *testing.T) {
	for friend, want := range map[Friend]Verdict{{}: NoFriend, {true, 0}: Won, {true, 2}: Tied, {true, 3}: Lost} {
		setup := arcadeGame(t, 6, "")
		setup.Friend = friend
		m := New(setup)
		playUntil(t, m, 2)
		if got := m.Verdict(); got != want {
			t.Errorf("2 against %+v: %v", friend, got)
		}
	}
}
