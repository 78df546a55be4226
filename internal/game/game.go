// Package game is the screens and their transitions: inputs and ticks go in,
// a scene and effects come out. It does no I/O.
package game

import (
	"fmt"

	"snake/internal/control"
	"snake/internal/scene"
	"snake/internal/world"
)

// Config is how a game starts.
type Config struct {
	Seed              func() uint64 // asked once for each new board
	Fullscreen, Muted bool
}

// Game is everything that the player sees.
type Game struct {
	config  Config
	keys    control.Bindings
	view    scene.View
	world   *world.World
	queue   world.Queue
	paused  bool
	high    int
	effects []Effect
}

// New opens Classic in a view.
func New(config Config, view scene.View) *Game {
	g := &Game{config: config, keys: control.DefaultBindings()}
	g.view = view
	g.reset()
	return g
}

// Resize follows the window. Only a real change of size resets the board.
func (g *Game) Resize(view scene.View) {
	changed := view.Points() != g.view.Points()
	if g.view = view; changed {
		g.reset()
	}
}

func (g *Game) reset() {
	g.world = world.New(world.Classic(g.view.Grid()), g.config.Seed())
	g.queue, g.paused, g.high = world.Queue{}, false, max(g.high, 1)
}

func (g *Game) started() bool { return g.world.Steps() > 0 }

// Handle takes one input.
func (g *Game) Handle(in control.Input) {
	switch in.Kind {
	case control.Closed:
		g.emit(Quit{})
	case control.LookedAway:
		g.paused = g.started()
	case control.KeyPressed:
		if action, _ := g.keys.Lookup(in.Key); !in.Key.Repeat {
			g.act(action)
		}
	}
}

func (g *Game) act(action control.Action) {
	switch action {
	case control.Quit:
		g.emit(Quit{})
	case control.Fullscreen:
		g.config.Fullscreen = !g.config.Fullscreen
	case control.Mute:
		g.config.Muted = !g.config.Muted
	case control.Pause:
		g.paused = g.started() && !g.paused
	case control.Up, control.Down, control.Left, control.Right:
		g.queue.Push(action.Dir(), g.world.Snake(0).Heading())
		if g.paused = false; !g.started() {
			g.Tick()
		}
	}
}

// Tick takes one step.
func (g *Game) Tick() {
	g.sound(g.world.Step(world.Turns{g.queue.Pop()}))
	g.high = max(g.high, g.world.Snake(0).Len())
}

// Pace is how many ticks a second the game wants: 0 while nothing moves.
func (g *Game) Pace() int {
	if g.paused || !g.started() {
		return 0
	}
	return 6
}

// Status is the state that the window and the sound should be in.
func (g *Game) Status() Status {
	status := Status{
		Title:      fmt.Sprintf("Snake - Size %d, High score %d", g.world.Snake(0).Len(), g.high),
		Fullscreen: g.config.Fullscreen,
		Cursor:     !g.config.Fullscreen,
	}
	if !g.config.Muted {
		status.Volume = 80
	}
	return status
}

// Draw puts the current screen on a canvas.
func (g *Game) Draw(c *scene.Canvas) {
	theme := scene.DefaultTheme()
	c.Begin(g.view, theme)
	c.Board(g.world, theme.Classic)
	if g.paused {
		c.Status("Paused - Space or an arrow resumes")
	} else if !g.started() {
		c.Hint("Arrows or WASD: move", "Space: pause", "F11: full screen", "M: mute", "Ctrl+Q: quit")
	}
	c.ScoreLine(fmt.Sprintf("Size %d   High score %d", g.world.Snake(0).Len(), g.high))
}
