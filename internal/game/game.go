// Package game is the state machine of the whole interface: inputs and ticks go in, a scene comes out.
// This package holds the stack of screens and routes input. The screens are in the packages below it.
package game

import (
	"image"
	"time"

	"snake/internal/game/mazes"
	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/text/locale"
	"snake/internal/view/scene"
)

// Status is the state that the window should be in.
type Status struct {
	Title      string
	Fullscreen bool
	Cursor     bool
	Typing     bool            // text is wanted
	TextBox    image.Rectangle // where that text appears, in pixels
	Grab       bool            // the window manager gets no keys, so that it cannot close or hide the window
	KeepAwake  bool            // the screen saver is held off
}

// Game is everything that the player sees.
type Game struct {
	ui       *screen.UI
	settings *profile.Settings
	screens  *router
	pointer  pointer
	kiosk    kiosk
	window   scene.View // the view before the player's Size setting is applied
}

// UI is what the screens share. It is for tests.
func (g *Game) UI() *screen.UI { return g.ui }

// Mazes leads to the settings in force, the records and the saved games too. It is for tests.
func (g *Game) Mazes() *mazes.Mazes { return g.screens.mazes }

// Screens lists the open screens, from Home up. It is for tests.
func (g *Game) Screens() []screen.Screen { return g.screens.screens }

// At sets the clock, counted from the start, for the inputs and ticks that
// follow. The clock times what is seen, and has no say in the rules.
func (g *Game) At(now time.Duration) { g.ui.Clock = now }

// Update lets the view and the screens catch up with whatever has just happened, such as the end of a job.
func (g *Game) Update() {
	g.endIdleVisit()
	g.fitView()
	g.screens.update()
}

// Resize follows the window.
func (g *Game) Resize(view scene.View) {
	g.window = view
	g.Update()
}

// fitView follows the window's size, and the size that the player has chosen.
func (g *Game) fitView() {
	view := g.window.Zoomed(g.settings.Size)
	view.ForTouch = g.ui.View.ForTouch
	view.ForTV = g.settings.Fullscreen && g.ui.Devices.HasHadPad()
	changed := view.Points() != g.ui.View.Points()
	g.ui.View = view
	if changed {
		g.screens.tellGame(screen.Resized)
	}
}

// FontsChanged chooses the language again, now that it is known which scripts can be drawn.
func (g *Game) FontsChanged() { g.ui.UseLanguage(g.settings.Language) }

// SetFullscreen follows a switch by the player's key or by the window manager. A kiosk stays as it has started.
func (g *Game) SetFullscreen(on bool) {
	if !g.ui.Kiosk {
		g.settings.SetFullscreen(on)
	}
}

// Quit saves the player's game and ends the program, even in a kiosk.
func (g *Game) Quit() { g.screens.quit() }

// Pace is how many ticks a second the game wants. It is 0 while nothing moves.
func (g *Game) Pace() float64 { return g.screens.Game().Pace }

// Timer changes whenever the wait for the next tick must begin afresh.
func (g *Game) Timer() int { return g.screens.Game().Timer }

// Tick moves the game on by a step.
func (g *Game) Tick() {
	g.ui.Notices.Age(g.Pace())
	g.screens.tellGame(screen.Tick)
	g.Update()
}

// Draw puts the visible screens on a canvas. It changes nothing.
func (g *Game) Draw(c *scene.Canvas) {
	g.screens.draw(c)
	g.drawCornerButton(c)
	g.ui.Notices.Draw(c)
	g.drawCountdown(c)
}

// Status is the state that the window should be in.
func (g *Game) Status() Status {
	top := g.screens.top().State()
	return Status{
		Title:      "Snake - " + g.screens.background().Title(),
		Typing:     top.Typing,
		TextBox:    top.TextBox,
		Fullscreen: g.settings.Fullscreen,
		Cursor:     !g.settings.Fullscreen || g.ui.Devices.WantsArrow(top.HasCursor),
		Grab:       g.ui.Kiosk && g.settings.Fullscreen,
		KeepAwake:  g.Pace() > 0,
	}
}

// Volume is from 0 to 100.
func (g *Game) Volume() int {
	if g.settings.Muted || g.betweenVisits() {
		return 0
	}
	return g.settings.Volume
}

// Notify shows the player a warning about a file. The warning quotes the system and
// is in English, so in any other language a line first says what it is about.
func (g *Game) Notify(message string) {
	if g.ui.Kiosk {
		return // The warning names a path. The owner reads it on the console.
	}
	if g.ui.Language != locale.English && g.ui.Notices.Empty() {
		g.ui.Notices.Add(g.ui.T("There is a problem with a file:"))
	}
	g.ui.Notices.Add(message)
}
