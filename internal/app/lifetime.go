package app

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/app/input"
	"snake/internal/audio"
	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/devices"
	"snake/internal/game/screen"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

func open(options Options) (*app, error) {
	tuneRuntime()
	driver, err := startVideo(options.Console)
	if err != nil {
		return nil, err
	}
	font := typeface.New()
	a := &app{
		console: options.Console,
		store:   options.Game.Store,
		jobs:    options.Game.Jobs,
		canvas:  scene.NewCanvas(font),
		zone:    newLocalZone(),
		started: time.Now(),
	}
	a.suspends.wall = a.started
	a.searchFontsInBackground()
	options.Display.visible = true
	options.Display.fullscreen = options.Game.Settings.Fullscreen
	a.console.SuppressStderr(func() { a.window, err = openWindow(options.Display, driver, font) })
	if err != nil {
		sdl.Quit()
		return nil, err
	}
	a.events = input.Open(driver, a.window)
	options.Game.Devices = a.findDevices(options.Display.fullscreen || driver == bareConsole)
	options.Game.Screen = a.window.screenPoints()
	options.Game.Font = font
	options.Game.Now = a.zone.now
	a.system.pads = a.events
	options.Game.System = &a.system
	options.Game.Bots = screen.RealBots()
	a.game = game.New(options.Game, a.window.view())
	a.shown.Cursor = true
	a.newDay.due(a.zone.now())
	if options.Dropped != "" {
		a.game.Handle(control.Input{Kind: control.Dropped, Path: options.Dropped})
	}

	a.sound = audio.New()
	options.Inbox.show = a.game.Notify
	a.jobs.WakeWith(input.Wake)
	a.catchUp(time.Now())
	err = a.firstPass()
	// Looking for a sound device can wait until there is a picture. On a desktop, so can looking for pads.
	if !options.Game.Devices.NoDesktop {
		for _, found := range a.startPads() {
			a.game.Handle(found)
			a.catchUp(time.Now())
		}
	}
	a.sound.Start(a.console)
	if err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

// firstPass draws before it takes any event, as the renderer's first buffer
// fits only the size that the window has now.
func (a *app) firstPass() error {
	if err := a.present(time.Now()); err != nil {
		return err
	}
	// A pointer that the window has opened under is not pointing at anything.
	sdl.PumpEvents()
	sdl.FlushEvent(sdl.MOUSEMOTION)
	a.takeEvents(time.Now())
	return a.advance(time.Now())
}

// findDevices tells what the first frame must suit. With no desktop, a pad or a finger may be all that the player has.
func (a *app) findDevices(noDesktop bool) devices.AtStart {
	found := devices.AtStart{Layout: input.Layout(), NoDesktop: noDesktop}
	if noDesktop {
		found.TouchScreen = input.HasTouchScreen()
		found.Pads = a.startPads()
	}
	return found
}

// startPads returns a PadFound for each pad that is connected.
func (a *app) startPads() (connected []control.Input) {
	var err error
	a.console.SuppressStderr(func() { connected, err = a.events.StartPads() })
	if err != nil {
		a.console.Warn("no gamepads: " + err.Error())
	}
	return connected
}

// endForSignal saves the game and ends the loop. It does not wait for an answer about what could not be saved.
func (a *app) endForSignal() {
	if !a.system.done {
		a.game.Quit()
	}
	a.system.done = true
}

func (a *app) close() {
	a.jobs.Close()
	a.window.close() // The window closes first, so that the player sees no delay.
	a.store.Close()
	if a.sound.Close() {
		sdl.Quit()
	} else {
		sdl.VideoQuit() // sdl.Quit would hang on the sound device too
	}
}
