package game

import (
	"snake/internal/control"
	"snake/internal/match"
	"snake/internal/replay"
)

// play is the game on the board.
type play struct {
	*match.Match
	phase        phase
	speedSetting int  // when it was put on the board
	framed       bool // its board owes nothing to the window, and so outlasts a resize
	countdown    int  // ticks to wait before going on
	continued    bool // it is the saved, unfinished game

	toBeat  int // the high score when it began
	entered int // the score that it has in its table
	place   int // in its table, from 1; 0 for none

	show *show // nil if it is being played, not watched
}

type phase uint8

const (
	waiting phase = iota // for the first move
	running
	paused
	ended
)

// The waits of a versus match, in seconds.
const (
	beforeRound = 3
	afterRound  = 2
)

// start leaves the present game for a new one of the given kind. What the
// setup leaves open is filled in.
func (g *Game) start(setup match.Setup) {
	g.leave()
	setup.Speed, setup.Seed, setup.Started = g.settings.Speed, g.seed(), g.now()
	modeNamed(setup.Mode).complete(g, &setup)
	g.put(match.New(setup))
}

func (g *Game) restart() { g.start(g.play.Setup) }

func (g *Game) put(m *match.Match) {
	g.play = &play{Match: m, speedSetting: g.settings.Speed, framed: !g.fits(m), toBeat: g.scores.High(tableOf(m.Setup))}
	g.hotspots = nil
}

// fits reports whether a game has the board that this window would give it.
func (g *Game) fits(m *match.Match) bool {
	columns, rows := g.view.Grid()
	return m.Columns == columns && m.Rows == rows
}

// control applies an action to the board.
func (g *Game) control(action control.Action) {
	p := g.play
	switch {
	case p.phase == ended:
		// Directions do nothing here: the player may still be hammering one.
		if action == control.Confirm {
			g.navigate(action)
		}
	case action.Steers() && p.show != nil:
		p.show.changeRate(action)
		p.phase = running
	case action.Steers():
		g.steer(action)
	case action == control.Pause && p.phase == running:
		g.pause()
	case (action == control.Pause || action == control.Confirm) && (p.phase == paused || p.Mode == match.Versus):
		p.run()
	}
}

func (g *Game) steer(action control.Action) {
	p := g.play
	if snake, ok := p.snakeOf(g.device); ok {
		if p.countdown > 0 {
			p.Unsteer(snake) // people try their keys while they wait, and only the last should count
		}
		p.Steer(snake, action.Dir())
	}
	first := p.phase == waiting
	if p.run(); first && p.countdown == 0 {
		g.step()
	}
}

// run sets a game going. Rivals get a countdown: only one of them pressed the key.
func (p *play) run() {
	if p.phase != running && p.Mode == match.Versus && p.show == nil {
		p.countdown = beforeRound
	}
	p.phase = running
}

func (g *Game) pause() {
	if g.play.phase == running {
		g.play.phase = paused
	}
}

// countDown passes a second of a wait. The first step comes as the count ends.
func (g *Game) countDown() {
	p := g.play
	switch p.countdown--; {
	case p.countdown > 0:
	case p.BetweenRounds():
		if p.NextRound(); p.show == nil {
			p.countdown = beforeRound
		}
	default:
		g.step()
	}
}

func (g *Game) step() {
	p := g.play
	if p.show != nil {
		g.stepShow()
		return
	}
	g.sound(p.Step())
	switch {
	case p.Over():
		p.phase = ended
		g.finish()
		g.noteProgress()
	case p.BetweenRounds():
		p.countdown = afterRound
	case p.Score() > max(p.toBeat, p.entered):
		g.keep() // a record is saved as it grows, so that nothing can lose it
	}
}

// leave keeps what is worth keeping of the present game.
func (g *Game) leave() {
	if g.play == nil {
		return
	}
	if g.stopWatching(); g.play.underWay() {
		g.finish()
	}
}

func (p *play) underWay() bool { return p.Steps() > 0 && p.phase != ended }

// Continue puts a saved game on the board, paused where it stood.
func (g *Game) Continue(r *replay.Replay) {
	g.leave()
	g.put(r.Match())
	g.play.continued, g.play.phase = true, paused
	if g.play.Over() {
		g.play.phase = ended
	}
	g.closeMenus()
}
