package game

import (
	"snake/internal/control"
	"snake/internal/match"
)

// play is the game on the board.
type play struct {
	*match.Match
	phase        phase
	speedSetting int // when it was put on the board

	toBeat  int // the high score when it began
	entered int // the score that it has in its table
	place   int // in its table, from 1; 0 for none
}

type phase uint8

const (
	waiting phase = iota // for the first move
	running
	paused
	ended
)

// start leaves the present game for a new one of the given kind.
func (g *Game) start(setup match.Setup) {
	g.leave()
	setup.Speed, setup.Seed, setup.Started = g.settings.Speed, g.seed(), g.now()
	setup.Columns, setup.Rows = g.view.Grid()
	g.play = &play{Match: match.New(setup), speedSetting: g.settings.Speed, toBeat: g.scores.High(tableOf(setup))}
	g.hotspots = nil
}

func (g *Game) restart() { g.start(g.play.Setup) }

// control applies an action to the board.
func (g *Game) control(action control.Action) {
	p := g.play
	switch {
	case p.phase == ended:
		// Directions do nothing here: the player may still be hammering one.
		if action == control.Confirm {
			g.restart()
		}
	case action <= control.Right:
		p.Steer(action.Dir())
		first := p.phase == waiting
		if p.phase = running; first {
			g.step()
		}
	case p.phase == paused && (action == control.Pause || action == control.Confirm):
		p.phase = running
	case action == control.Pause:
		g.pause()
	}
}

func (g *Game) pause() {
	if g.play.phase == running {
		g.play.phase = paused
	}
}

func (g *Game) step() {
	p := g.play
	g.sound(p.Step())
	if p.Over() {
		p.phase = ended
	}
	// A record is saved as it grows, so that nothing can lose it.
	if p.Over() || p.Score() > p.toBeat {
		g.enterScore()
	}
}

// leave keeps what is worth keeping of the present game.
func (g *Game) leave() {
	if g.play != nil && g.play.Steps() > 0 {
		g.enterScore()
	}
}
