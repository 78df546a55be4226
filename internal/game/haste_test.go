package game

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

// nearly allows for the rounding of a game's clock.
func nearly(a, b time.Duration) bool { return (a - b).Abs() < time.Millisecond }

func TestHasteQuickensPlayAndTheClockTellsRealTime(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("haste"))
	p.delay = 0
	p.reachScore(10)
	if p.Pace() != 7.2 {
		t.Errorf("the pace is %v after ten apples", p.Pace())
	}
	firstStep := time.Second / 6 // which is taken at once
	played := p.ui.Clock + firstStep
	if !nearly(played, p.board().Elapsed()) {
		t.Errorf("%v have passed, and the game has counted %v", played, p.board().Elapsed())
	}
	p.sees(fmt.Sprintf("%d:%02d", played/time.Minute, played%time.Minute/time.Second), "10 in ")

	p.sweep(func() bool { return p.board().Elapsed() > played+4*time.Second })
	p.sees("10 in ")
	p.sweep(func() bool { return p.board().Elapsed() > played+5*time.Second })
	p.doesNotSee("10 in ")
}

func TestAReplayWithHasteTakesAsLongAsItsGame(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("haste"))
	p.reachScore(10)
	p.quit()
	viewer := watcher(t, p.savedReplay(profile.LastGame))
	viewer.run(10_000)
	if !nearly(viewer.ui.Clock, p.board().Elapsed()) {
		t.Errorf("a game of %v was shown in %v", p.board().Elapsed(), viewer.ui.Clock)
	}
}

func TestTheGraceHasAPaceOfItsOwnWithHaste(t *testing.T) {
	p := newPlayer(t, match.Arcade, withTwists("haste"), func(c *Config) { c.Settings.Speed = 10 })
	steps := p.runToTheBrink()
	p.press("Down")
	if p.board().Steps() != steps+1 || !nearly(interval(p.Pace()), p.board().Interval()) || p.Pace() <= 10.1 {
		t.Errorf("after the turn: %d steps, pace %v", p.board().Steps(), p.Pace())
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
		p := newPlayer(t, tc.mode, inLook(tc.look), func(c *Config) { c.Settings.Speed = 30 })
		p.reachScore(15)
		if slices.Contains(p.heard, sfx.QuickBite1) != tc.climbs {
			t.Errorf("%s in %s: heard %v", tc.mode, tc.look, p.heard)
		}
	}
}
