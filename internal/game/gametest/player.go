// Package gametest plays the whole game as a person would, with no window. It is for tests.
package gametest

import (
	"image"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/player/store"
	"snake/internal/sfx"
	"snake/internal/view/scene"
)

// Player drives a game as a person would, and saves to a folder as the program does.
type Player struct {
	*game.Game
	T         *testing.T
	UI        *screen.UI
	Settings  *profile.Settings // those in force
	Canvas    *scene.Canvas
	Computer  *Computer
	Store     *store.Store
	Delay     time.Duration // before each input
	Ticks     int           // of menus, which heard leaves out
	Heard     []sfx.Sound
	Felt      []Rumble
	HasQuit   bool
	Clipboard string

	HoldsResults bool // the results of jobs are not delivered, as if the jobs were slow
}

// ViewOf is a window on a screen of ordinary density.
func ViewOf(width, height int) scene.View {
	return scene.View{Pixels: image.Pt(width, height), Scale: 1}
}

// Send waits for the Delay, gives the game an input, and lets its jobs end.
func (p *Player) Send(in control.Input) {
	p.At(p.UI.Clock + p.Delay)
	p.Handle(in)
	p.Settle()
}

// ResizeTo changes the window's size, and lets the game's jobs end.
func (p *Player) ResizeTo(width, height int) {
	p.Resize(ViewOf(width, height))
	p.Settle()
}

// Settle lets every job end.
func (p *Player) Settle() {
	p.Update()
	for !p.HoldsResults && p.UI.Jobs.Finish() {
		p.Update()
	}
}

// DeliverResults ends holdsResults.
func (p *Player) DeliverResults() {
	p.HoldsResults = false
	p.Settle()
}

// Run lets so many ticks pass, or fewer if the game stops.
func (p *Player) Run(ticks int) {
	for ; ticks > 0 && p.Pace() > 0; ticks-- {
		p.At(p.UI.Clock + Interval(p.Pace()))
		p.Tick()
		p.Settle()
	}
}

// Interval is the time between ticks, or 0 if there are none.
func Interval(pace float64) time.Duration {
	if pace == 0 {
		return 0
	}
	return time.Duration(float64(time.Second) / pace)
}

// Idle lets time pass with no input and no tick.
func (p *Player) Idle(d time.Duration) {
	p.At(p.UI.Clock + d)
	p.Settle()
}
