// Package game is the screens and their transitions: inputs and ticks go in,
// a scene and effects come out. It does no I/O.
package game

import (
	"strings"
	"time"

	"snake/internal/match"
	"snake/internal/scene"
	"snake/internal/scores"
	"snake/internal/settings"
)

// Config is how a game starts.
type Config struct {
	Mode     match.Mode
	Muted    bool
	Settings settings.Settings // as saved, with the flags laid over them
	Scores   scores.Book

	Seed func() uint64 // asked once for each new board
	Now  func() time.Time
}

// Game is everything that the player sees: a board, and any menus over it.
type Game struct {
	seed func() uint64
	now  func() time.Time

	settings settings.Settings
	scores   scores.Book
	muted    bool
	view     scene.View
	pad      int // the one last used, or 0 after a key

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
		seed: config.Seed, now: config.Now,
		settings: config.Settings, scores: config.Scores, muted: config.Muted, view: view,
	}
	g.start(match.Setup{Mode: config.Mode})
	return g
}

// Resize follows the window. Only a real change of size resets the board.
func (g *Game) Resize(view scene.View) {
	changed := view.Points() != g.view.Points()
	if g.view = view; changed {
		g.restart()
	}
}

// Pace is how many ticks a second the game wants: 0 while nothing moves.
func (g *Game) Pace() int {
	if g.play.phase != running {
		return 0
	}
	return g.play.Speed
}

// Tick moves the game on by a step.
func (g *Game) Tick() {
	g.notices.age(g.Pace())
	g.step()
}

// Status is the state that the window and the sound should be in.
func (g *Game) Status() Status {
	status := Status{
		Title:      "Snake - " + strings.Join(g.scoreLine(), ", "),
		Fullscreen: g.settings.Fullscreen,
		Cursor:     !g.settings.Fullscreen || len(g.menus) > 0,
	}
	if !g.muted {
		status.Volume = g.settings.Volume
	}
	return status
}

// change alters a setting, now and on disk.
func (g *Game) change(change func(*settings.Settings)) {
	change(&g.settings)
	g.emit(SaveSettings{change})
}

func (g *Game) toggleFullscreen() {
	on := !g.settings.Fullscreen
	g.change(func(s *settings.Settings) { s.Fullscreen = on })
}

func (g *Game) quit() {
	g.leave()
	g.emit(Quit{})
}
