package game

import (
	"slices"
	"testing"

	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
)

// watcher starts with a replay, as --replay does.
func watcher(t *testing.T, r *replay.Replay) *player {
	return newPlayer(t, match.Classic, func(c *Config) { c.Start = route.Watch{Game: r} })
}

func shortReplay(t *testing.T) *replay.Replay { return crashed(t).savedReplay(profile.LastGame) }

// wonMatch is a whole match in which snake 2 steers into a wall in every round.
func wonMatch(t *testing.T) *player {
	p := newPlayer(t, match.Versus)
	p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Versus, Seats: []match.Seat{match.Arrows, match.WASD}}})
	for !p.board().Over() {
		p.press("S")
		p.run(1)
		if p.board().BetweenRounds() {
			p.sees("Green wins the round")
		}
	}
	return p
}

func TestARematchStartsByItself(t *testing.T) {
	p := wonMatch(t)
	p.playToResult()
	p.sees("Green wins!")
	p.press("Enter")
	if p.own().Phase != screen.Running || p.board().Steps() != 0 {
		t.Errorf("got %q", p.text())
	}
}

func TestAReplayStopsBetweenItsRoundsAtAnyRate(t *testing.T) {
	r := wonMatch(t).savedReplay(profile.LastGame)
	for _, doublings := range []int{0, 6} {
		p := watcher(t, r)
		p.press(slices.Repeat([]string{"Right"}, doublings)...)
		breaks := 0
		for range r.Steps + match.RoundsToWin {
			p.run(1)
			if p.Pace() == 1 {
				p.sees("Green wins the round")
				breaks++
			}
		}
		p.sees("End of the replay")
		if breaks != match.RoundsToWin-1 || p.board().Steps() != r.Steps {
			t.Errorf("%d breaks in %d steps of %d", breaks, p.board().Steps(), r.Steps)
		}
	}
}

func TestAReplaysKeys(t *testing.T) {
	p := watcher(t, shortReplay(t))
	for _, tc := range []struct {
		key  string
		pace float64
	}{
		{"Left", 6}, {"Up", 12}, {"Right", 24}, {"Down", 12}, {"Left", 6},
		{"Space", 0}, {"Enter", 6}, {"Enter", 6}, {"Space", 0}, {"Space", 6},
	} {
		p.press(tc.key)
		if p.Pace() != tc.pace {
			t.Fatalf("after %s the pace is %v, want %v", tc.key, p.Pace(), tc.pace)
		}
	}
}

func TestAReplayCanBeWatchedAgain(t *testing.T) {
	r := shortReplay(t)
	for name, again := range map[string]func(*player){
		"Enter": func(p *player) { p.press("Enter") },
		"click": func(p *player) { p.click("Watch again") },
		"menu": func(p *player) {
			p.press("Up", "Enter")
			p.choose("Watch again")
		},
	} {
		p := watcher(t, r)
		p.run(100)
		p.sees("End of the replay")
		again(p)
		if p.board().Steps() != 0 || p.Pace() == 0 {
			t.Errorf("%s: got %q", name, p.text())
		}
	}
}

func longReplay(t *testing.T) *replay.Replay {
	p := newPlayer(t, match.Walls)
	p.sweep(func() bool { return p.board().Steps() == 400 })
	p.quit()
	return p.savedReplay(profile.LastGame)
}

func TestRewindGoesBackFiveSecondsOfTheGameAtAnyRate(t *testing.T) {
	p := watcher(t, longReplay(t))
	p.press("Right", "Right", "Right", "Right", "Right", "Right")
	p.run(20)
	before := p.board().Steps()
	p.press("Backspace")
	if back := before - p.board().Steps(); back != 30 || p.Pace() != 6 {
		t.Errorf("went back %d steps, and on at a pace of %v", back, p.Pace())
	}
}

func TestAReplaysProgressBarGrowsAndCanBeClicked(t *testing.T) {
	p := watcher(t, longReplay(t))
	p.run(100)
	shapes := p.shapes()
	i := slices.IndexFunc(shapes, func(s scene.Shape) bool {
		return s.Fill == p.canvas.Theme().Outline && s.Rect.Dx() > 20*s.Rect.Dy()
	})
	if i < 0 {
		t.Fatal("there is no bar")
	}
	bar := shapes[i].Rect
	if done := shapes[i+1].Rect.Dx(); done != scene.Round(float64(bar.Dx())/4) {
		t.Errorf("%d of %d pixels are filled after a quarter", done, bar.Dx())
	}
	p.clickAt(bar.Min.Add(bar.Max).Div(2))
	if p.board().Steps() != 200 {
		t.Errorf("a click in the middle went to step %d of 400", p.board().Steps())
	}
}
