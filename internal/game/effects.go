package game

import (
	"time"

	"snake/internal/replay"
	"snake/internal/scores"
	"snake/internal/settings"
	"snake/internal/world"
)

// Status is the state that the window should be in.
type Status struct {
	Title      string
	Fullscreen bool
	Cursor     bool
	KeepAwake  bool // the screensaver is held off
}

// Effect is something to be done once, outside the game.
type Effect interface{ isEffect() }

type (
	// Crunch plays the sound of eating.
	Crunch struct{}
	// Beep plays the sound of a hit.
	Beep struct{}
	// SaveSettings makes a change to the saved settings.
	SaveSettings struct{ Change func(*settings.Settings) }
	// SaveScore enters a game in the saved scores.
	SaveScore struct{ Entry scores.Entry }
	// SaveProgress notes how many mazes have been cleared.
	SaveProgress struct{ Cleared int }
	// SaveReplay saves a game under a name.
	SaveReplay struct {
		Name   string
		Replay *replay.Replay
		Record bool // it must not replace a better game
	}
	// DropReplay deletes a saved game, unless another has taken its name.
	DropReplay struct {
		Name    string
		Started time.Time
	}
	// LoadReplay reads a saved game, and hands it to Then.
	LoadReplay struct {
		Name string
		Then func(*replay.Replay)
	}
	// Quit ends the program.
	Quit struct{}
)

func (Crunch) isEffect()       {}
func (Beep) isEffect()         {}
func (SaveSettings) isEffect() {}
func (SaveScore) isEffect()    {}
func (SaveProgress) isEffect() {}
func (SaveReplay) isEffect()   {}
func (DropReplay) isEffect()   {}
func (LoadReplay) isEffect()   {}
func (Quit) isEffect()         {}

// Effects hands over what has come due since the last call.
func (g *Game) Effects() []Effect {
	effects := g.effects
	g.effects = nil
	return effects
}

func (g *Game) emit(e Effect) { g.effects = append(g.effects, e) }

func (g *Game) sound(events world.Events) {
	if events.Hit {
		g.emit(Beep{})
	}
	if events.Ate || events.Bonus {
		g.emit(Crunch{})
	}
}
