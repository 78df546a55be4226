// Package game is the screens and their transitions: inputs and ticks go in,
// a scene and effects come out. It does no I/O.
package game

import (
	"strings"
	"sync"
	"time"

	"snake/internal/control"
	"snake/internal/match"
	"snake/internal/maze"
	"snake/internal/replay"
	"snake/internal/scene"
	"snake/internal/scores"
	"snake/internal/settings"
)

// Config is how a game starts.
type Config struct {
	Mode     match.Mode
	Level    *maze.Level    // a maze to play in place of the game's own
	Replay   *replay.Replay // to watch
	Demo     bool
	Muted    bool
	Layout   *control.Layout   // nil for a US keyboard
	Settings settings.Settings // as saved, with the flags laid over them
	Scores   scores.Book
	Replays  []string // the names of those that are saved

	Seed func() uint64 // asked once for each new board
	Now  func() time.Time
}

// Game is everything that the player sees: a board, and any menus over it.
type Game struct {
	seed   func() uint64
	now    func() time.Time
	levels func() []*maze.Level // read when first needed

	settings settings.Settings
	scores   scores.Book
	replays  map[string]bool
	lineUp   lineUp
	layout   *control.Layout
	view     scene.View
	device   match.Seat // the keys or pad last used
	pad      int        // the one last used, or 0 after a key

	play     *play
	menus    []*menu
	capture  *keySlot        // waiting for its new key
	hotspots []scene.Hotspot // of the panel on screen
	notices  notices

	effects []Effect
}

// New opens a game in a view.
func New(config Config, view scene.View) *Game {
	g := &Game{
		seed: config.Seed, now: config.Now, levels: sync.OnceValue(maze.Levels),
		settings: config.Settings, scores: config.Scores, layout: config.Layout, view: view,
		replays: map[string]bool{}, lineUp: lineUp{match.Arrows, match.EasyBot},
	}
	g.settings.Muted = g.settings.Muted || config.Muted
	for _, name := range config.Replays {
		g.replays[name] = true
	}
	g.start(match.Setup{Mode: config.Mode, Level: config.Level})
	switch {
	case config.Replay != nil:
		g.Watch(config.Replay)
	case config.Demo:
		g.startDemo()
	case config.Mode == match.Versus:
		g.open(g.versusPage())
	}
	return g
}

// Resize follows the window. Only a real change of size resets a board that fills it.
func (g *Game) Resize(view scene.View) {
	changed := view.Points() != g.view.Points()
	if g.view = view; changed && !g.play.framed {
		g.restart()
	}
}

// Pace is how many ticks a second the game wants: 0 while nothing moves.
func (g *Game) Pace() int {
	switch p := g.play; {
	case p.phase != running:
		return 0
	case p.countdown > 0:
		return 1
	case p.show != nil:
		ticks, _ := p.show.pace(p.Speed)
		return ticks
	case p.onlyBotsAreLeft():
		return min(4*p.Speed, maxPace) // so that nobody has long to wait
	}
	return g.play.Speed
}

// Tick moves the game on by a step.
func (g *Game) Tick() {
	g.notices.age(g.Pace())
	if g.play.countdown > 0 {
		g.countDown()
	} else {
		g.step()
	}
}

// Status is the state that the window should be in.
func (g *Game) Status() Status {
	return Status{
		Title:      "Snake - " + strings.Join(g.scoreLine(), ", "),
		Fullscreen: g.settings.Fullscreen,
		Cursor:     !g.settings.Fullscreen || len(g.menus) > 0,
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

// change alters a setting, now and on disk.
func (g *Game) change(change func(*settings.Settings)) {
	change(&g.settings)
	g.emit(SaveSettings{change})
}

func (g *Game) toggleFullscreen() { g.SetFullscreen(!g.settings.Fullscreen) }

// SetFullscreen is for a switch made outside the game too, as by the window manager.
func (g *Game) SetFullscreen(on bool) {
	if on != g.settings.Fullscreen {
		g.change(func(s *settings.Settings) { s.Fullscreen = on })
	}
}

func (g *Game) quit() {
	if g.stopWatching(); g.play.underWay() {
		g.keep(lastGame, unfinished)
	}
	g.emit(Quit{})
}

func (g *Game) setMuted(on bool) { g.change(func(s *settings.Settings) { s.Muted = on }) }

func (g *Game) keyboard() *control.Keyboard {
	keyboard := control.NewKeyboard(g.settings.Keys, g.layout)
	return &keyboard
}
