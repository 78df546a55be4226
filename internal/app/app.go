// Package app owns the window, the clock and the event loop, and carries out
// what the game asks for.
package app

import (
	"context"
	"time"

	"snake/internal/app/console"
	"snake/internal/app/input"
	"snake/internal/audio"
	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/player/store"
	"snake/internal/view/scene"
)

// Options is what a run needs.
type Options struct {
	Display Display
	Game    game.Config
	Store   *store.Store
	Inbox   *Inbox
	Console *console.Console
	Dropped string // a file to open as if it had been dropped on the window, or ""
}

type app struct {
	console   *console.Console
	store     *store.Store
	inbox     *Inbox
	window    *window
	events    *input.Source
	sound     *audio.Player
	canvas    *scene.Canvas
	game      *game.Game
	fonts     *fontSearch
	trials    worker // runs the bot's games in a maze
	solver    worker // solves a puzzle
	limiter   limiter
	frames    frames
	newDay    midnight
	targets   targetFinder
	padUse    padActivity
	zone      *localZone
	suspends  suspendWatch
	idleFonts idleFonts
	started   time.Time // the zero of the game's clock

	shown  game.Status // as last applied to the window
	stale  bool        // the picture may have changed
	hidden bool
	done   bool
}

// Run plays until the player quits or ctx ends. It must be called on the main thread.
func Run(ctx context.Context, options Options) error {
	a, err := open(options)
	if err != nil {
		return err
	}
	defer a.close()
	defer a.fonts.stop()
	defer context.AfterFunc(ctx, input.PostClose)()

	for err == nil && !a.done {
		a.fonts.start()
		a.window.screen.Preload()
		if a.events.Wait(a.timeout(time.Now())) {
			a.takeEvents(time.Now())
		}
		err = a.advance(time.Now())
		if ctx.Err() != nil {
			a.endForSignal()
		}
	}
	return err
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

// visitRemaining is the time until a kiosk ends the visit of somebody who has walked away.
func (a *app) visitRemaining(now time.Time) time.Duration {
	at, visiting := a.game.VisitEnds()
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
		a.applyEffects(now)
	}
}

// advance takes the steps that are due, and shows a frame if one is.
func (a *app) advance(now time.Time) error {
	a.pauseOnWaking(now)
	for _, message := range a.inbox.take() {
		a.game.Notify(message)
		a.stale = true
	}
	a.useFoundFonts()
	if a.padUse.expire(now) {
		a.stale = true
	}
	if a.trials.deliver() {
		a.applyEffects(now)
	}
	if a.solver.deliver() {
		a.applyEffects(now)
	}
	if a.targets.deliver() {
		a.applyEffects(now)
	}
	if a.newDay.due(now.In(a.zone.location)) {
		a.applyEffects(now)
	}
	if a.visitRemaining(now) <= 0 {
		a.game.At(now.Sub(a.started))
		a.applyEffects(now)
	}
	if a.store.DeliverResults() {
		a.applyEffects(now)
	}
	for a.limiter.due(now) { // This repeats only if the screen is slower than the game.
		due := a.limiter.last()
		a.game.At(due.Sub(a.started))
		a.game.Tick()
		a.applyEffects(due)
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

// applyEffects carries out what an input or a tick has led to.
func (a *app) applyEffects(now time.Time) {
	for {
		a.sound.Set(a.game.Volume(), a.game.Pace() > 0)
		effects := a.game.Effects()
		if len(effects) == 0 {
			break
		}
		for _, effect := range effects { // Loading a replay can lead to more effects.
			a.perform(effect)
		}
	}
	if !a.game.DirectionsRepeat() {
		a.events.StopRepeating()
	}
	a.limiter.setPace(a.game.Pace(), now)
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
