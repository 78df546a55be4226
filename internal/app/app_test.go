package app

import (
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"snake/internal/app/console"
	"snake/internal/app/input"
	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/job"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/tools/rig"
)

// openOnDesktop opens Classic on a display of its own.
func openOnDesktop(tb testing.TB, tweaks ...func(*game.Config)) (*app, *rig.Desktop) {
	tb.Helper()
	runtime.LockOSThread()
	desktop := rig.NewBareDesktop(tb, 1920, 1080)
	tb.Setenv("DISPLAY", desktop.Display)
	tb.Setenv("SDL_VIDEODRIVER", "x11")
	tb.Setenv("SDL_AUDIODRIVER", "dummy")
	out := console.Open()
	jobs := job.NewRunner()
	inbox := NewInbox(out, jobs)
	config := game.Config{
		Settings: settings.Default(), Seed: rand.NewPCG(1, 1).Uint64,
		Store: store.Open(store.Dirs{Config: tb.TempDir(), Data: tb.TempDir()}, jobs, inbox.Post), Jobs: jobs,
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	a, err := open(Options{
		Game:    config,
		Inbox:   inbox,
		Console: out,
	})
	rig.Check(tb, err)
	tb.Cleanup(a.close)
	return a, desktop
}

func keyPress(key control.Key) control.Input {
	return control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key}}
}

func TestNothingIsDrawnWhileMinimised(t *testing.T) {
	a, desktop := openOnDesktop(t)
	rig.Check(t, a.pass(time.Now()))
	// The window stays on screen, to show what is painted in it.
	homeShows := func(event input.Event) bool {
		a.handle(event)
		a.catchUp(time.Now())
		rig.Check(t, a.present(time.Now()))
		homeCard := color.RGBA{20, 37, 28, 255}
		return rig.Count(desktop.Screenshot(image.Rect(0, 0, 1920, 1080)), homeCard) > 1000
	}
	if homeShows(input.Event{Window: input.Hidden, Input: keyPress(control.KeyEscape)}) {
		t.Error("a minimised window was drawn in")
	}
	if !homeShows(input.Event{Window: input.Shown}) {
		t.Error("a restored window was not brought up to date")
	}
}

// pass is one round of the loop, without its sleep.
func (a *app) pass(now time.Time) error {
	a.takeEvents(now)
	return a.advance(now)
}
