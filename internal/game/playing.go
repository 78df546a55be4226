package game

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// playing is the player's own game.
type playing struct {
	*shared
	director director
	game     board
	attempt  *profile.Attempt
	result   *result // once it has ended
	ending   func() *result

	phase        phase
	countdown    int           // seconds left of a wait
	counted      time.Duration // when that figure came up
	speedSetting pacing        // when it was put on the board
	opening      bool          // it is the board that a bare start shows, still untouched
	inGrace      bool          // a fatal step is overdue, and waits for a turn
	copied       bool          // its result is on the clipboard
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
	return playingOf(s, d, profile.Begin(m, s.records, s.shelf, m.Started))
}

// continuePlaying has a saved game paused where it stood.
func continuePlaying(s *shared, d director, game replay.Saved) *playing {
	p := playingOf(s, d, profile.Continue(game, s.records, s.shelf, s.now()))
	p.phase = paused
	if p.game.Over() {
		p.end()
	}
	return p
}

func playingOf(s *shared, d director, attempt *profile.Attempt) *playing {
	m := attempt.Match()
	p := &playing{
		shared: s, director: d, attempt: attempt, speedSetting: pacingOf(s.settings),
		game: board{Match: m, shared: s, framed: !s.fillsWindow(m), toBeat: attempt.ToBeat, splitsToBeat: attempt.SplitsToBeat},
	}
	p.game.chooseLook()
	p.ending = func() *result { return newResult(&p.game, p.resultPage, p.triumph()) }
	return p
}

func (p *playing) isMenu() bool { return p.phase == ended }

func (p *playing) board() *board { return &p.game }

func (p *playing) act(action control.Action) {
	switch {
	case p.phase == ended:
		p.result.act(action)
	case action.Steers():
		p.steer(action)
	case action == control.Pause && p.moving():
		p.pause()
	case (action == control.Pause || action == control.Confirm) && (p.phase == paused || p.game.hasRivals()):
		p.start()
	case action == control.Confirm && p.phase == waiting:
		p.offer().accept()
	}
}

// point takes a tap on the offer, and resumes with one anywhere.
func (p *playing) point(at image.Point, clicked bool) {
	switch onOffer := at.Y > p.view.Pixels.Y*4/5; {
	case p.phase == ended:
		p.result.point(at, clicked)
	case clicked && (p.phase == paused || p.phase == waiting && (onOffer || p.game.hasRivals())):
		p.act(control.Confirm)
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

// wait has so many seconds to go.
func (p *playing) wait(seconds int) {
	p.phase, p.countdown, p.counted = counting, seconds, p.clock
	if !p.game.BetweenRounds() {
		p.play(effect.Pip)
	}
}

func (p *playing) pause() {
	if p.moving() {
		p.phase, p.inGrace = paused, false
	}
	if p.underWay() {
		p.attempt.Checkpoint()
	}
}

func (p *playing) pace() int {
	switch {
	case p.phase == counting:
		return 1
	case p.phase != running, p.game.TurnBased:
		return 0
	case p.inGrace:
		return gracePace(p.game.Speed)
	case p.game.OnlyBotsAreLeft():
		return min(4*p.game.Speed, maxPace) // so that nobody has long to wait
	}
	return p.game.Speed
}

func (p *playing) nextTurns() (turns world.Turns) {
	for i := range p.game.World.Snakes() {
		turns[i] = p.game.NextTurn(i)
	}
	return turns
}

func (p *playing) tick() {
	switch {
	case p.phase == counting:
		p.countDown()
	case !p.inGrace && p.game.GraceIsDue():
		p.inGrace = true
	default:
		p.step()
	}
}

// countDown passes a second of a wait. The first step comes as the count ends.
func (p *playing) countDown() {
	switch {
	case p.countdown > 1:
		p.wait(p.countdown - 1)
	case p.game.BetweenRounds():
		p.game.NextRound()
		p.wait(beforeRound)
	default:
		p.phase, p.countdown = running, 0
		p.play(effect.Go)
		p.step()
	}
}

func (p *playing) step() {
	p.inGrace, p.copied = false, false
	events := p.game.Step()
	p.game.stepped(events)
	p.game.sound(events)
	if p.game.Over() {
		p.end()
		return
	}
	p.attempt.Stepped()
	if p.game.Steps() == replay.MaxSteps+1 {
		p.notices.add(p.T("This game has grown too long to save. Its score still counts."))
	}
	if p.game.BetweenRounds() {
		p.wait(afterRound)
	}
}

func (p *playing) end() {
	p.attempt.Finish()
	p.phase, p.result = ended, p.ending()
	if p.game.World.Snake(0).Alive() {
		p.records.ClearMaze(p.levelNumber(p.game.Level))
	}
}

func (p *playing) underWay() bool { return p.game.Steps() > 0 && p.phase != ended }

// leave saves a game that is being taken off the board.
func (p *playing) leave() {
	if p.underWay() {
		p.attempt.Shelve()
	}
}

func (p *playing) menuRows() []menu.Row {
	rows := []menu.Row{menu.Item(p.T("Resume"), "", p.director.closeMenus)}
	if p.phase == ended {
		rows = []menu.Row{menu.Item(p.T("Play again"), "", p.playAgain)}
	}
	if p.phase == ended && p.game.Steps() <= replay.MaxSteps {
		rows = append(rows, keepItem(p.shared, p.director, replay.Of(p.game.Match)))
	}
	if p.game.isArcade() && p.game.Steps() > 0 {
		rows = append(rows, p.copyItem())
	}
	return append(rows, continueRows(p.shared, p.director)...)
}
