package match

import (
	"testing"
	"time"

	"snake/internal/modes/bot"
	"snake/internal/world"
)

func arcadeGame(t *testing.T, speed int, twistNames string) Setup {
	t.Helper()
	twists, err := ParseTwists(twistNames)
	if err != nil {
		t.Fatal(err)
	}
	return Setup{Mode: Arcade, Speed: speed, Variant: Variant{Large, 5, twists}}
}

// playUntil has a bot reach a score. It returns the sum of the intervals before its steps.
func playUntil(t *testing.T, m *Match, score int) (waited time.Duration) {
	t.Helper()
	player := bot.Forager{Foresight: 30}
	for m.Score() < score {
		if m.Over() {
			t.Fatal("the bot crashed with", m.Score())
		}
		waited += m.Interval()
		m.Apply(world.Turns{player.Turn(m.World, 0)})
	}
	return waited
}

func TestHasteQuickensUpToALimit(t *testing.T) {
	for _, tc := range []struct {
		speed, apples int
		want          time.Duration
	}{
		{10, 0, 100 * time.Millisecond},
		{10, 30, 62500 * time.Microsecond},
		{10, 50, 50 * time.Millisecond},
		{10, 55, 50 * time.Millisecond},
		{24, 30, time.Second / MaxSpeed},
	} {
		m := New(arcadeGame(t, tc.speed, "haste"))
		playUntil(t, m, tc.apples)
		if m.Interval() != tc.want {
			t.Errorf("from speed %d, after %d apples: %v, want %v", tc.speed, tc.apples, m.Interval(), tc.want)
		}
	}
}

func TestTheClockAndTheSplitsTellRealTimeWithHaste(t *testing.T) {
	m := New(arcadeGame(t, 8, "haste"))
	waited := playUntil(t, m, 25)
	if (m.Elapsed()-waited).Abs() > time.Millisecond || m.Elapsed() > m.Time(m.Steps())*9/10 {
		t.Errorf("%d steps took %v, but the clock says %v", m.Steps(), waited, m.Elapsed())
	}
	if split := m.Time(m.Splits()[1]); split > m.Elapsed() || waited-split > m.Time(1) {
		t.Errorf("25 apples took %v, but the split says %v", waited, split)
	}
}

func TestTheClockCountsStepsWithoutHasteAndInTurns(t *testing.T) {
	inTurns := arcadeGame(t, 7, "haste")
	inTurns.TurnBased = true
	for _, setup := range []Setup{arcadeGame(t, 7, "wrap"), inTurns} {
		m := New(setup)
		playUntil(t, m, 10)
		if m.Elapsed() != m.Time(m.Steps()) || m.Splits()[0] != m.Steps() {
			t.Errorf("%v: %d steps took %v, with splits %v", m.Variant, m.Steps(), m.Elapsed(), m.Splits())
		}
	}
}
