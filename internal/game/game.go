// Package game is the screens and their transitions: inputs and ticks go in,
// a scene and effects come out. It does no I/O.
package game

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Config is how a game starts.
type Config struct {
	Mode       match.Mode
	Level      *maze.Level    // a maze to play in place of the game's own
	Replay     *replay.Replay // to watch
	Challenge  *match.Setup   // a daily game or a code's, to play
	Drawing    *Drawing       // to edit
	Demo       bool
	Muted      bool        // for this run
	Screen     image.Point // the size of the whole screen, in points
	Font       *typeface.Font
	Languages  []string          // that the system asks for, the best first
	Layout     *control.Layout   // nil for a US keyboard
	Settings   settings.Settings // as saved, with the flags laid over them
	Scores     scores.Book
	Replays    []string       // the names of those that are saved
	Unfinished []replay.Saved // the last one saved first
	LastMode   match.Mode     // of the game last played, if any

	Seed func() uint64 // asked once for each new board
	Now  func() time.Time
}

// Status is the state that the window should be in.
type Status struct {
	Title      string
	Fullscreen bool
	Cursor     bool
	Typing     bool // text is wanted
	KeepAwake  bool // the screensaver is held off
}

// Game is everything that the player sees. It hands each input and tick to the topmost screen.
type Game struct {
	*shared
	screens *stack
	pointer pointer
	window  scene.View // before the player's size is applied
}

// New opens a game in a view.
func New(config Config, view scene.View) *Game {
	g := &Game{shared: newShared(config, view.Zoomed(config.Settings.Size)), window: view}
	setup := match.Setup{Mode: config.Mode, Level: config.Level}
	if config.Challenge != nil {
		setup = *config.Challenge
	}
	g.screens = newStack(g.shared, setup)
	switch {
	case config.Replay != nil:
		g.screens.watch(config.Replay)
	case config.Drawing != nil:
		g.screens.open(newEditing(g.shared, g.screens, *config.Drawing))
	case config.Demo:
		g.screens.watchDemo()
	case config.Mode.Kind().Needs == match.NeedsSeats:
		g.screens.open(newLobby(g.shared, g.screens, config.Mode))
	}
	g.follow()
	return g
}

// At sets the clock, counted from the start, for the inputs and ticks that
// follow. It times what is seen, and has no say in the rules.
func (g *Game) At(now time.Duration) { g.clock = now }

// follow lets the board's animation, and any sheet, catch up with whatever has just happened.
func (g *Game) follow() {
	g.fitView()
	stage := g.screens.stage()
	stage.board().follow(stage.pace(), stage.nextTurns())
	if sheet, ok := g.screens.sheet(); ok {
		sheet.refresh()
	}
}

// Resize follows the window.
func (g *Game) Resize(view scene.View) {
	g.window = view
	g.follow()
}

// fitView follows the window's size, and the size that the player has chosen.
func (g *Game) fitView() {
	view := g.window.Zoomed(g.settings.Size)
	changed := view.Points() != g.view.Points()
	view.Roomy = g.view.Roomy
	g.view = view
	if changed {
		g.screens.stage().resized()
	}
}

// SetFullscreen follows a switch made outside the game, as by the window manager.
func (g *Game) SetFullscreen(on bool) { g.settings.SetFullscreen(on) }

// Pace is how many ticks a second the game wants: 0 while nothing moves.
func (g *Game) Pace() int { return g.screens.stage().pace() }

// Tick moves the game on by a step.
func (g *Game) Tick() {
	g.notices.age(g.Pace())
	g.screens.stage().tick()
	g.follow()
}

// Draw puts the current screen on a canvas. It changes nothing.
func (g *Game) Draw(c *scene.Canvas) {
	if sheet, ok := g.screens.sheet(); ok {
		c.Begin(g.view, garden.Dress(g.theme()))
		sheet.drawSheet(c)
	} else {
		g.drawBoard(c)
	}
	g.screens.top().draw(c)
	drawButtons(c, g.cornerButtons())
	g.notices.draw(c)
}

func (g *Game) drawBoard(c *scene.Canvas) {
	c.Begin(g.view, g.screens.stage().board().theme())
	g.screens.stage().board().draw(c)
	if g.settings.Muted {
		widget.Badge(c, g.T("Muted"))
	}
}

// Status is the state that the window should be in.
func (g *Game) Status() Status {
	title := g.screens.stage().board().summary()
	if sheet, ok := g.screens.sheet(); ok {
		title = sheet.title()
	}
	_, typing := g.screens.top().(*namePrompt)
	return Status{
		Title:      "Snake - " + title,
		Typing:     typing,
		Fullscreen: g.settings.Fullscreen,
		Cursor:     !g.settings.Fullscreen || g.devices.pointing || g.screens.top().isMenu(),
		KeepAwake:  g.Pace() > 0,
	}
}

// Volume is from 0 to 100.
func (g *Game) Volume() int {
	if g.settings.Muted {
		return 0
	}
	return g.settings.Volume
}

// Effects hands over what has come due since the last call.
func (g *Game) Effects() []effect.Effect {
	g.follow() // the last of them may have put a replay on the board
	return g.effects.Take()
}

// Notify shows the player a warning about a file. That quotes the system, and is in
// English, so any other language says first what it is about.
func (g *Game) Notify(message string) {
	if g.language != locale.English && len(g.notices.messages) == 0 {
		g.notices.add(g.T("There is a problem with a file:"))
	}
	g.notices.add(message)
}
