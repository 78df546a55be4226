// Package app owns the window, the clock and the event loop.
package app

import (
	"context"
	"time"

	"snake/internal/app/console"
	"snake/internal/app/input"
	"snake/internal/audio"
	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/job"
	"snake/internal/player/store"
	"snake/internal/view/scene"
)

// Options is what a run needs.
type Options struct {
	Display Display
	Game    game.Config // with its Store and its Jobs
	Inbox   *Inbox
	Console *console.Console
	Dropped string // a file to open as if it had been dropped on the window, or ""
}

type app struct {
	console   *console.Console
	store     *store.Store
	jobs      *job.Runner
	system    system
	window    *window
	events    *input.Source
	sound     *audio.Player
	canvas    *scene.Canvas
	game      *game.Game
	limiter   limiter
	frames    frames
	newDay    midnight
	padUse    padActivity
	zone      *localZone
	suspends  suspendWatch
	idleFonts idleFonts
	started   time.Time // the zero of the game's clock

	shown  game.Status // as last applied to the window
	stale  bool        // the picture may have changed
	hidden bool
}

// Run plays until the player quits or ctx ends. It must be called on the main thread.
func Run(ctx context.Context, options Options) error {
	a, err := open(options)
	if err != nil {
		return err
	}
	defer a.close()
	defer context.AfterFunc(ctx, input.PostClose)()

	for err == nil && !a.system.done {
		a.canvas.Font().StartSearch()
		a.window.screen.Preload()
		if a.wait(time.Now()) {
			a.takeEvents(time.Now())
		}
		err = a.advance(time.Now())
		if ctx.Err() != nil {
			a.endForSignal()
		}
	}
	return err
}

// wait sleeps until there is something to do, and reports whether there are events.
func (a *app) wait(now time.Time) bool {
	if a.frames.rate > 0 {
		return a.events.WaitForFrame(a.timeout(now))
	}
	return a.events.Wait(a.timeout(now))
}

// timeout is how long the loop may sleep. While nothing moves, it first makes the sprites that a game will need.
func (a *app) timeout(now time.Time) time.Duration {
	if a.frames.rate == 0 && a.window.screen.Preloading() {
		return 0
	}
	return min(
		a.limiter.remaining(now), a.frames.remaining(now),
		a.newDay.remaining(now), a.padUse.remaining(now), a.visitRemaining(now),
	)
}

// visitRemaining is the time until a kiosk counts down, or ends the visit of somebody who has walked away.
func (a *app) visitRemaining(now time.Time) time.Duration {
	at, visiting := a.game.VisitDeadline()
	if !visiting {
		return input.Forever
	}
	return a.started.Add(at).Sub(now)
}

// takeEvents handles every queued event. It comes before advance, so that a key
// pressed in time steers the step that is now due.
func (a *app) takeEvents(now time.Time) {
	a.game.At(now.Sub(a.started))
	for event, ok := a.events.Poll(); ok; event, ok = a.events.Poll() {
		if event.Input.Kind == control.PadPressed {
			a.padUse.notePress(now)
		}
		a.handle(event)
		a.catchUp(now)
	}
}

// advance takes the steps that are due, and shows a frame if one is.
func (a *app) advance(now time.Time) error {
	a.pauseOnWaking(now)
	if a.padUse.expire(now) {
		a.stale = true
	}
	if a.newDay.due(now.In(a.zone.location)) {
		a.catchUp(now)
	}
	if a.visitRemaining(now) <= 0 {
		a.game.At(now.Sub(a.started))
		a.catchUp(now)
	}
	if a.jobs.Deliver() {
		a.catchUp(now)
	}
	for a.limiter.due(now) { // This repeats only if the screen is slower than the game.
		due := a.limiter.last()
		a.game.At(due.Sub(a.started))
		a.game.Tick()
		a.catchUp(due)
	}
	moving := a.frames.rate > 0
	switch {
	case moving && a.frames.remaining(now) <= 0:
		return a.present(a.frames.at(now, 0))
	case !moving && a.stale:
		return a.present(now)
	}
	return nil
}

func (a *app) handle(event input.Event) {
	switch event.Window {
	case input.Resized:
		a.frames.rate = 0 // The next frame asks for the rate again, since the display may be another.
		a.window.screen.Expose()
		a.game.Resize(a.window.view())
	case input.TexturesLost:
		a.window.screen.Reset()
		a.game.Resize(a.window.view())
	case input.Exposed:
		a.window.screen.Expose()
	case input.Hidden, input.Shown:
		a.hidden = event.Window == input.Hidden
		if a.hidden {
			a.window.screen.Expose()
		}
	}
	if event.Window != input.Unchanged {
		on, switched := a.window.fullscreenChange()
		if switched {
			a.game.SetFullscreen(on)
		}
	}
	a.game.Handle(event.Input)
}

// catchUp follows what an input, a tick or a job has led to.
func (a *app) catchUp(now time.Time) {
	a.game.Update()
	a.sound.Set(a.game.Volume(), a.game.Pace() > 0)
	for _, sound := range a.system.sounds {
		a.sound.Play(sound)
	}
	a.system.sounds = a.system.sounds[:0]
	a.events.SetSensitivity(a.game.Sensitivity())
	if !a.game.Repeats(a.events.Held()) {
		a.events.StopRepeating()
	}
	a.limiter.setPace(a.game.Pace(), now)
	a.limiter.setTimer(a.game.Timer(), now)
	a.stale = true
}

// present brings the window up to date, the picture first. A frame in which
// nothing has happened only moves what the canvas already has.
func (a *app) present(at time.Time) error {
	if !a.stale {
		return a.showFrame(at)
	}
	a.stale = false
	a.game.Draw(a.canvas)
	a.idleFonts.drop(a.canvas.Font(), at)
	err := a.showFrame(at)
	a.apply(a.game.Status())
	return err
}

func (a *app) showFrame(at time.Time) error {
	picture, moving := a.canvas.Frame(at.Sub(a.started))
	a.frames.drawn = at
	switch {
	case !moving || a.hidden:
		a.frames.rate = 0
	case a.frames.rate == 0:
		a.frames.rate = a.window.refreshRate()
		a.frames.origin = at
	}
	if a.frames.rate > 0 && a.limiter.pace > 0 {
		a.frames.origin = a.limiter.start // A step and its frame then need only one wake-up.
	}
	if a.hidden {
		return nil
	}
	return a.window.show(picture)
}
