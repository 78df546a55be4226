package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/effect"
	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/profile"
	"snake/internal/replay"
)

// playing is the player's own game.
type playing struct {
	*shared
	director director
	game     board
	attempt  *profile.Attempt

	phase        phase
	countdown    int // seconds left of a wait
	speedSetting int // when it was put on the board
}

type phase uint8

const (
	waiting  phase = iota // for the first move
	counting              // before a round, or after one
	running
	paused
	ended
)

// The waits of a versus match, in seconds.
const (
	beforeRound = 3
	afterRound  = 2
)

func newPlaying(s *shared, d director, m *match.Match) *playing {
	attempt := s.records.Follow(m)
	return &playing{
		shared: s, director: d, attempt: attempt, speedSetting: s.settings.Speed,
		game: board{Match: m, shared: s, framed: !s.fillsWindow(m), toBeat: attempt.ToBeat},
	}
}

// continuePlaying has a saved game paused where it stood.
func continuePlaying(s *shared, d director, r *replay.Replay) *playing {
	p := newPlaying(s, d, r.Match())
	p.attempt.Continued, p.phase = true, paused
	if p.game.Over() {
		p.phase = ended
	}
	return p
}

func (p *playing) board() *board { return &p.game }

func (p *playing) act(action control.Action) {
	switch {
	case p.phase == ended:
		p.result().act(action)
	case action.Steers():
		p.steer(action)
	case action == control.Pause && p.moving():
		p.pause()
	case action == control.Pause, action == control.Confirm:
		if p.phase == paused || p.game.hasRivals() {
			p.start()
		}
	}
}

func (p *playing) point(at image.Point, clicked bool) {
	if p.phase == ended {
		p.result().point(at, clicked)
	}
}

func (p *playing) steer(action control.Action) {
	if snake, ok := p.game.SnakeOf(p.devices.seat); ok {
		if p.countdown > 0 {
			p.game.Unsteer(snake) // people try their keys while they wait, and only the last should count
		}
		p.game.Steer(snake, action.Dir())
	}
	first := p.phase == waiting
	p.start()
	if first && p.phase == running {
		p.step()
	}
}

func (p *playing) moving() bool { return p.phase == running || p.phase == counting }

// start sets the game going. Rivals get a countdown: only one of them pressed the key.
func (p *playing) start() {
	switch {
	case p.moving():
	case p.game.hasRivals():
		p.wait(beforeRound)
	default:
		p.phase = running
	}
}

func (p *playing) wait(seconds int) { p.phase, p.countdown = counting, seconds }

func (p *playing) pause() {
	if p.moving() {
		p.phase = paused
	}
}

func (p *playing) pace() int {
	switch {
	case p.phase == counting:
		return 1
	case p.phase != running:
		return 0
	case p.game.OnlyBotsAreLeft():
		return min(4*p.game.Speed, maxPace) // so that nobody has long to wait
	}
	return p.game.Speed
}

func (p *playing) tick() {
	if p.phase == counting {
		p.countDown()
	} else {
		p.step()
	}
}

// countDown passes a second of a wait. The first step comes as the count ends.
func (p *playing) countDown() {
	p.countdown--
	switch {
	case p.countdown > 0:
	case p.game.BetweenRounds():
		p.game.NextRound()
		p.wait(beforeRound)
	default:
		p.phase = running
		p.step()
	}
}

func (p *playing) step() {
	p.sound(p.game.Step())
	switch {
	case p.game.Over():
		p.end()
	case p.game.BetweenRounds():
		p.wait(afterRound)
	default:
		p.attempt.Stepped()
	}
}

func (p *playing) end() {
	p.phase = ended
	p.attempt.Finish()
	if p.game.World.Snake(0).Alive() {
		p.records.ClearMaze(p.levelNumber(p.game.Level))
	}
}

func (p *playing) underWay() bool { return p.game.Steps() > 0 && p.phase != ended }

// leave saves a game that another is about to replace.
func (p *playing) leave() {
	if p.underWay() {
		p.attempt.Finish()
	}
}

// suspend saves a game that the player is quitting.
func (p *playing) suspend() {
	if p.underWay() {
		p.attempt.Suspend()
	}
}

func (p *playing) restart() *playing { return p.director.deal(p.game.Setup) }

func (p *playing) resized() {
	if !p.game.framed {
		p.restart()
	}
}

// returnedTo follows a spell of watching. The window may have changed
// meanwhile, which is no reason to lose the game.
func (p *playing) returnedTo() {
	p.game.framed = !p.fillsWindow(p.game.Match)
	if p.game.framed && p.phase == waiting {
		p.restart()
	}
}

// uncovered applies a new speed. Each has its own scores, so a game cannot
// change it midway; waiting until now lets the player think better of it.
func (p *playing) uncovered() {
	if p.speedChanged() {
		p.restart()
	}
}

func (p *playing) speedChanged() bool { return p.speedSetting != p.settings.Speed }

func (p *playing) menuRows() []menu.Row {
	rows := []menu.Row{menu.Item("Resume", "", p.director.closeMenus)}
	if p.records.HasReplay(profile.Unfinished) && !p.attempt.Continued {
		rows = append(rows, menu.Item("Continue", "the game you left", func() {
			p.effects.Add(effect.LoadReplay{Name: profile.Unfinished, Then: p.director.resume})
		}))
	}
	return rows
}
