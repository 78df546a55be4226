package game

import (
	"snake/internal/control"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/world"
)

const (
	demoSide = 16
	maxRate  = 64
	maxPace  = 60 // faster than this, a tick takes several steps
	maxHeard = 2  // above this rate the sounds would be one noise
)

// show is a game being watched: a replay, or the demo.
type show struct {
	replay *replay.Replay // nil for the demo
	rate   int            // times the game's own speed: a power of two
	behind *play          // the player's own game, which waits
}

// Watch plays a replay. The player's own game waits behind it.
func (g *Game) Watch(r *replay.Replay) { g.startShow(r.Setup, r) }

func (g *Game) startDemo() {
	g.startShow(match.Setup{
		Mode: match.Walls, Speed: g.settings.Speed, Seed: g.seed(),
		Columns: demoSide, Rows: demoSide, Seats: []match.Seat{match.Solver},
	}, nil)
}

func (g *Game) startShow(setup match.Setup, r *replay.Replay) {
	g.stopWatching()
	s := &show{replay: r, rate: 1, behind: g.play}
	g.put(match.New(setup))
	g.play.show, g.play.framed, g.play.phase = s, true, running
	g.closeMenus()
}

func (g *Game) watchAgain() {
	if r := g.play.show.replay; r != nil {
		g.Watch(r)
	} else {
		g.startDemo()
	}
}

// stopWatching brings back the player's own game. The window may have changed
// meanwhile, which is no reason to lose it.
func (g *Game) stopWatching() {
	if s := g.play.show; s != nil {
		g.play, g.hotspots = s.behind, nil
		g.play.framed = !g.fits(g.play.Match)
	}
}

func (g *Game) backToGame() {
	if g.stopWatching(); g.play.framed && g.play.phase == waiting {
		g.restart()
	}
	g.closeMenus()
}

func (s *show) changeRate(action control.Action) {
	if action == control.Right || action == control.Up {
		s.rate = min(s.rate*2, maxRate)
	} else {
		s.rate = max(s.rate/2, 1)
	}
}

// pace is the ticks in a second and the steps in a tick.
func (s *show) pace(speed int) (ticks, steps int) {
	for steps = 1; speed*s.rate/steps > maxPace; {
		steps *= 2
	}
	return speed * s.rate / steps, steps
}

func (g *Game) stepShow() {
	p, s := g.play, g.play.show
	step := p.Step
	if s.replay != nil {
		step = func() world.Events { return s.replay.Step(p.Match) }
	}
	for _, steps := s.pace(p.Speed); steps > 0 && p.phase == running && p.countdown == 0; steps-- {
		if events := step(); s.rate <= maxHeard {
			g.sound(events)
		}
		if p.Over() || s.replay != nil && p.Steps() == s.replay.Steps {
			p.phase = ended
		} else if p.BetweenRounds() {
			p.countdown = 1
		}
	}
}
