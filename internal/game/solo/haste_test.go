package solo_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

// nearly allows for the rounding of a game's clock.
func nearly(a, b time.Duration) bool { return (a - b).Abs() < time.Millisecond }

func TestHasteQuickensPlayAndTheClockTellsRealTime(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("haste"))
	p.Delay = 0
	gametest.ReachScore(p, 10)
	if p.Pace() != 7.2 {
		t.Errorf("the pace is %v after ten apples", p.Pace())
	}
	firstStep := time.Second / 6 // which is taken at once
	played := p.UI.Clock + firstStep
	if !nearly(played, p.Board().Elapsed()) {
		t.Errorf("%v have passed, and the game has counted %v", played, p.Board().Elapsed())
	}
	p.Sees(fmt.Sprintf("%d:%02d", played/time.Minute, played%time.Minute/time.Second), "10 in ")

	gametest.Sweep(p, func() bool { return p.Board().Elapsed() > played+4*time.Second })
	p.Sees("10 in ")
	gametest.Sweep(p, func() bool { return p.Board().Elapsed() > played+5*time.Second })
	p.DoesNotSee("10 in ")
}

func TestAReplayWithHasteTakesAsLongAsItsGame(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, gametest.WithTwists("haste"))
	gametest.ReachScore(p, 10)
	p.CloseWindow()
	viewer := gametest.Watcher(t, p.SavedReplay(profile.LastGame))
	viewer.Run(10_000)
	if !nearly(viewer.UI.Clock, p.Board().Elapsed()) {
		t.Errorf("a game of %v was shown in %v", p.Board().Elapsed(), viewer.UI.Clock)
	}
}

func TestTheGraceHasAPaceOfItsOwnWithHaste(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Arcade,
		gametest.WithTwists("haste"),
		func(c *game.Config) { c.Settings.Speed = 10 },
	)
	steps := runToTheBrink(p)
	p.Press("Down")
	if p.Board().Steps() != steps+1 || !nearly(gametest.Interval(p.Pace()), p.Board().Interval()) || p.Pace() <= 10.1 {
		t.Errorf("after the turn: %d steps, pace %v", p.Board().Steps(), p.Pace())
	}
}

func TestQuickBitesClimbOnlyInTheGardenAndNeverInClassic(t *testing.T) {
	for _, tc := range []struct {
		mode   match.Mode
		look   settings.Look
		climbs bool
	}{
		{match.Arcade, settings.Garden, true},
		{match.Arcade, settings.Blocks, false},
		{match.Classic, settings.Garden, false},
	} {
		p := gametest.NewPlayer(t, tc.mode, gametest.InLook(tc.look), func(c *game.Config) { c.Settings.Speed = 30 })
		gametest.ReachScore(p, 15)
		if slices.Contains(p.Heard, sfx.QuickBite1) != tc.climbs {
			t.Errorf("%s in %s: heard %v", tc.mode, tc.look, p.Heard)
		}
	}
}
