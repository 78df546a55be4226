package game

import "snake/internal/world"

// Status is the state that the window and the sound should be in.
type Status struct {
	Title      string
	Fullscreen bool
	Cursor     bool
	Volume     int // 0 to 100
}

// Effect is something to be done once, outside the game.
type Effect interface{ isEffect() }

type (
	// Crunch plays the sound of eating.
	Crunch struct{}
	// Beep plays the sound of a hit.
	Beep struct{}
	// Quit ends the program.
	Quit struct{}
)

func (Crunch) isEffect() {}
func (Beep) isEffect()   {}
func (Quit) isEffect()   {}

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
	if events.Ate {
		g.emit(Crunch{})
	}
}
