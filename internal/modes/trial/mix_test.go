package trial_test

import (
	"context"
	"errors"
	"testing"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

func arcadeGame(tb testing.TB, board string, apples int, twists string, speed int) match.Setup {
	tb.Helper()
	variant, err := match.ParseVariant(board, apples, twists)
	if err != nil {
		tb.Fatal(err)
	}
	return match.Setup{Mode: match.Arcade, Variant: variant, Speed: speed}
}

// A failure here means that a medal which was won could be lost.
func TestTheTargetsOfAMixNeverChange(t *testing.T) {
	for _, c := range []struct {
		game match.Setup
		want trial.Medals
	}{
		{arcadeGame(t, "medium", 3, "", 6), trial.Medals{Bronze: 16, Silver: 32, Gold: 54}},
		{arcadeGame(t, "medium", 3, "", 10), trial.Medals{Bronze: 18, Silver: 37, Gold: 62}},
		{arcadeGame(t, "medium", 3, "haste", 6), trial.Medals{Bronze: 14, Silver: 28, Gold: 48}},
		{arcadeGame(t, "small", 1, "wrap flip poison", 2), trial.Medals{Bronze: 15, Silver: 30, Gold: 50}},
		{arcadeGame(t, "large", 5, "warp keys drift", 8), trial.Medals{Bronze: 17, Silver: 34, Gold: 58}},
		{arcadeGame(t, "small", 5, "mirror rubble moult", 30), trial.Medals{Bronze: 3, Silver: 6, Gold: 10}},
	} {
		mix, ok := trial.MixOf(c.game)
		got, err := mix.Medals(t.Context())
		if !ok || err != nil || got != c.want {
			t.Errorf("%s at %d: got %+v, %v", c.game.Variant, c.game.Speed, got, err)
		}
	}
}

func TestAMixKeepsTheBotsSpeedBetweenFourAndTen(t *testing.T) {
	for speed, want := range map[int]int{2: 4, 4: 4, 7: 7, 10: 10, 30: 10} {
		game := arcadeGame(t, "small", 1, "wrap", speed)
		game.Seed = uint64(speed)
		if got, ok := trial.MixOf(game); !ok || got != (trial.Mix{Variant: game.Variant, Speed: want}) {
			t.Errorf("at %d the mix is %+v", speed, got)
		}
	}
}

func TestSomeGamesHaveNoMix(t *testing.T) {
	turnBased := arcadeGame(t, "small", 1, "", 6)
	turnBased.TurnBased = true
	for name, game := range map[string]match.Setup{
		"peaceful":   arcadeGame(t, "small", 1, "wrap peaceful", 6),
		"turn-based": turnBased,
		"dated":      dailyGame(0),
		"walls":      {Mode: match.Walls, Speed: 6},
	} {
		if mix, ok := trial.MixOf(game); ok {
			t.Errorf("a %s game has the mix %+v", name, mix)
		}
	}
}

func TestTheWorkOnAMixCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := trial.Mix{Variant: match.DefaultVariant(), Speed: 6}.Medals(ctx)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheNextMedalIsNeitherHeldNorReached(t *testing.T) {
	medals := trial.Medals{Bronze: 16, Silver: 32, Gold: 54}
	for _, c := range []struct {
		held   trial.Medal
		score  int
		next   trial.Medal
		target int
	}{
		{trial.NoMedal, 15, trial.Bronze, 16},
		{trial.NoMedal, 16, trial.Silver, 32},
		{trial.Bronze, 0, trial.Silver, 32},
		{trial.Bronze, 40, trial.Gold, 54},
		{trial.Silver, 54, trial.NoMedal, 0},
		{trial.Gold, 0, trial.NoMedal, 0},
	} {
		if next, target := medals.Next(c.held, c.score); next != c.next || target != c.target {
			t.Errorf("with %v and %d, the next is %v at %d", c.held, c.score, next, target)
		}
	}
}

// BenchmarkMixMedals works out the targets of one surprise after another.
func BenchmarkMixMedals(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		variant, speed := challenge.Surprise(seed)
		if _, err := (trial.Mix{Variant: variant, Speed: speed}).Medals(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
