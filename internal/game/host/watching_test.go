package host_test

import (
	"slices"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
)

func shortReplay(t *testing.T) *replay.Replay {
	return gametest.Crashed(t).SavedReplay(profile.LastGame)
}

func TestARematchStartsByItself(t *testing.T) {
	p := gametest.WonMatch(t)
	gametest.PlayToResult(p)
	p.Sees("Green wins!")
	p.Press("Enter")
	if p.Own().Phase != screen.Running || p.Board().Steps() != 0 {
		t.Errorf("got %q", p.Text())
	}
}

func TestAReplayStopsBetweenItsRoundsAtAnyRate(t *testing.T) {
	r := gametest.WonMatch(t).SavedReplay(profile.LastGame)
	for _, doublings := range []int{0, 6} {
		p := gametest.Watcher(t, r)
		p.Press(slices.Repeat([]string{"Right"}, doublings)...)
		breaks := 0
		for range r.Steps + match.RoundsToWin {
			p.Run(1)
			if p.Pace() == 1 {
				p.Sees("Green wins the round")
				breaks++
			}
		}
		p.Sees("End of the replay")
		if breaks != match.RoundsToWin-1 || p.Board().Steps() != r.Steps {
			t.Errorf("%d breaks in %d steps of %d", breaks, p.Board().Steps(), r.Steps)
		}
	}
}

func TestAReplaysKeys(t *testing.T) {
	p := gametest.Watcher(t, shortReplay(t))
	for _, tc := range []struct {
		key  string
		pace float64
	}{
		{"Left", 6}, {"Up", 12}, {"Right", 24}, {"Down", 12}, {"Left", 6},
		{"Space", 0}, {"Enter", 6}, {"Enter", 6}, {"Space", 0}, {"Space", 6},
	} {
		p.Press(tc.key)
		if p.Pace() != tc.pace {
			t.Fatalf("after %s the pace is %v, want %v", tc.key, p.Pace(), tc.pace)
		}
	}
}

func TestAReplayCanBeWatchedAgain(t *testing.T) {
	r := shortReplay(t)
	for name, again := range map[string]func(*gametest.Player){
		"Enter": func(p *gametest.Player) { p.Press("Enter") },
		"click": func(p *gametest.Player) { p.Click("Watch again") },
	} {
		p := gametest.Watcher(t, r)
		p.Run(100)
		p.Sees("End of the replay")
		again(p)
		if p.Board().Steps() != 0 || p.Pace() == 0 {
			t.Errorf("%s: got %q", name, p.Text())
		}
	}
}

func longReplay(t *testing.T) *replay.Replay {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.Sweep(p, func() bool { return p.Board().Steps() == 400 })
	p.CloseWindow()
	return p.SavedReplay(profile.LastGame)
}

func TestRewindGoesBackFiveSecondsOfTheGameAtAnyRate(t *testing.T) {
	p := gametest.Watcher(t, longReplay(t))
	p.Press("Right", "Right", "Right", "Right", "Right", "Right")
	p.Run(20)
	before := p.Board().Steps()
	p.Press("Backspace")
	if back := before - p.Board().Steps(); back != 30 || p.Pace() != 6 {
		t.Errorf("went back %d steps, and on at a pace of %v", back, p.Pace())
	}
}

func TestAReplaysProgressBarGrowsAndCanBeClicked(t *testing.T) {
	p := gametest.Watcher(t, longReplay(t))
	p.Run(100)
	shapes := p.Shapes()
	i := slices.IndexFunc(shapes, func(s scene.Shape) bool {
		return s.Fill == p.Canvas.Theme().Outline && s.Rect.Dx() > 20*s.Rect.Dy()
	})
	if i < 0 {
		t.Fatal("there is no bar")
	}
	bar := shapes[i].Rect
	if done := shapes[i+1].Rect.Dx(); done != scene.Round(float64(bar.Dx())/4) {
		t.Errorf("%d of %d pixels are filled after a quarter", done, bar.Dx())
	}
	p.ClickAt(bar.Min.Add(bar.Max).Div(2))
	if p.Board().Steps() != 200 {
		t.Errorf("a click in the middle went to step %d of 400", p.Board().Steps())
	}
}
