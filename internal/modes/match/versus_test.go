package match

import (
	"slices"
	"testing"

	"snake/internal/world"
)

// Turns that decide a round of two: who heads for the near wall loses.
func firstWins() world.Turns  { return world.Turns{world.None, world.South} }
func secondWins() world.Turns { return world.Turns{world.North, world.None} }
func drawn() world.Turns      { return world.Turns{world.North, world.South} }

// playRounds plays them in order, and wants the match to last until the last.
func playRounds(t *testing.T, m *Match, rounds ...world.Turns) {
	t.Helper()
	finishRound(m, rounds[0])
	for _, turns := range rounds[1:] {
		if m.Over() || !m.BetweenRounds() {
			t.Fatalf("the match ends after round %d, at %s", m.Round(), Tally(m.Scores()))
		}
		m.NextRound()
		finishRound(m, turns)
	}
}

func TestThreeRoundsWinAMatch(t *testing.T) {
	m := between(Arrows, WASD)
	playRounds(t, m, secondWins(), firstWins(), drawn(), secondWins(), secondWins())
	if !m.Over() || m.BetweenRounds() || !slices.Equal(m.Scores(), []int{1, 3}) || m.Score() != 0 {
		t.Errorf("over: %v, with scores %v and a score of %d", m.Over(), m.Scores(), m.Score())
	}
	if got := m.Figures(ScoreContext{}); !slices.Equal(got, []string{"Round 5", "Wins 1 : 3"}) {
		t.Errorf("got %q", got)
	}
}

func TestAMatchOfDrawsEndsAfterFifteenRounds(t *testing.T) {
	m := between(Arrows, WASD)
	playRounds(t, m, slices.Repeat([]world.Turns{drawn()}, 15)...)
	if !m.Over() || Tally(m.Scores()) != "0 : 0" {
		t.Errorf("after round %d at %s, over: %v", m.Round(), Tally(m.Scores()), m.Over())
	}
}

func TestQueuedTurnsEndWithTheirRound(t *testing.T) {
	m := between(Arrows, WASD)
	finishRound(m, firstWins())
	m.Steer(0, world.South)
	m.NextRound()
	m.Step()
	if heading := m.World.Snake(0).Heading(); heading != world.East {
		t.Errorf("the new round begins heading %v", heading)
	}
}

func TestEachRoundHasItsOwnFoodAndStarts(t *testing.T) {
	m := between(Arrows, WASD, IJKL)
	apples := map[world.Cell]bool{}
	starts := map[world.Cell]bool{}
	for range 3 {
		apple, _ := m.World.Apple()
		apples[apple], starts[m.World.Snake(0).Head()] = true, true
		m.NextRound()
	}
	if len(apples) != 3 || len(starts) != 3 {
		t.Errorf("apples at %v, and starts at %v", apples, starts)
	}
}

func TestBotsSteerThemselvesTheSameWayEachTime(t *testing.T) {
	for _, seat := range []Seat{EasyBot, MediumBot, HardBot} {
		m := between(Arrows, seat)
		again := between(Arrows, seat)
		for !m.World.Over() {
			m.Step()
			again.Step()
		}
		if !slices.Equal(m.Scores(), []int{0, 1}) || !slices.Equal(m.Turns(), again.Turns()) {
			t.Errorf("%s: %s by %v, and then %v", seat, Tally(m.Scores()), m.Turns(), again.Turns())
		}
	}
}

func TestSeats(t *testing.T) {
	people := slices.DeleteFunc(append(VersusSeats(), FillerBot), Seat.IsBot)
	want := []Seat{Arrows, WASD, IJKL, Keypad, PadSeat(1), PadSeat(2), PadSeat(3), PadSeat(4), Touch}
	if !slices.Equal(people, want) {
		t.Errorf("got %v, want %v", people, want)
	}
}

func TestWhoSteersWhichSnake(t *testing.T) {
	const none = -1
	for name, tc := range map[string]struct {
		match *Match
		want  int
	}{
		"alone":                {alone(Classic), 0},
		"beside a lone person": {between(EasyBot, Arrows), none},
		"in their own seat":    {between(WASD, Arrows), 0},
		"in nobody's seat":     {between(Arrows, Pad1), none},
		"with only bots there": {between(EasyBot, HardBot), none},
	} {
		if snake, ok := tc.match.SnakeOf(WASD); ok != (tc.want != none) || ok && snake != tc.want {
			t.Errorf("%s: WASD steers %d, %v", name, snake, ok)
		}
	}
}

func TestOnlyBotsAreLeftOnceThePeopleAreOut(t *testing.T) {
	m := between(Arrows, EasyBot)
	if m.OnlyBotsAreLeft() || between(EasyBot, HardBot).OnlyBotsAreLeft() {
		t.Error("nobody is out yet")
	}
	finishRound(m, secondWins())
	if !m.OnlyBotsAreLeft() {
		t.Error("the only person is out")
	}
}
