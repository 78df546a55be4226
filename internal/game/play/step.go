package play

import (
	"snake/internal/game/screen"
	"snake/internal/player/replay"
	"snake/internal/sfx"
	"snake/internal/world"
)

// gracePace makes the wait before a fatal step one tick, of just under 100 ms. The value is
// not 10, because it must differ from the pace of every game: only a change of pace restarts the clock, and
// the step after a saving turn needs its whole interval.
const gracePace = 10.001

// pace is how many ticks a second the game wants.
func (s *Screen) pace() float64 {
	switch {
	case s.phase == screen.Counting:
		return 1
	case s.phase == screen.Ended:
		return s.result.pace()
	case s.phase != screen.Running, s.board.TurnBased:
		return 0
	case s.inGrace:
		return gracePace
	case s.board.OnlyBotsAreLeft():
		return min(4*s.board.presentSpeed(), maxPace) // The people who are out should not wait long.
	}
	return s.board.presentSpeed()
}

func (s *Screen) nextTurns() (turns world.Turns) {
	for i := range s.board.World.Snakes() {
		turns[i] = s.board.NextTurn(i)
	}
	return turns
}

func (s *Screen) tick() {
	switch {
	case s.phase == screen.Counting:
		s.countDown()
	case s.phase == screen.Ended:
		s.result.bringUp()
	case !s.inGrace && s.board.GraceIsDue():
		s.inGrace = true
	default:
		s.step()
	}
}

// startCountdown shows a countdown of the given seconds.
func (s *Screen) startCountdown(seconds int) {
	s.phase = screen.Counting
	s.countdown = seconds
	s.countdownTick = s.ui.Clock
	if !s.board.BetweenRounds() {
		s.ui.PlaySound(sfx.Pip)
	}
}

// countDown passes one second of a countdown. The first step comes as the countdown ends.
func (s *Screen) countDown() {
	switch {
	case s.countdown > 1:
		s.startCountdown(s.countdown - 1)
	case s.board.BetweenRounds():
		s.board.NextRound()
		s.startCountdown(beforeRound)
	default:
		s.phase = screen.Running
		s.countdown = 0
		s.ui.PlaySound(sfx.Go)
		s.step()
	}
}

func (s *Screen) step() {
	s.inGrace = false
	s.copied = false
	events := s.board.Step()
	s.board.noteStep(events)
	s.board.playSounds(events)
	if events.Any().Ate {
		s.games.Targets.Award(s.board.Setup, s.board.Score())
	}
	if s.board.Over() {
		s.end()
		return
	}
	if !s.isTest() {
		s.recordStep()
	}
	if s.board.BetweenRounds() {
		s.startCountdown(afterRound)
	}
}

func (s *Screen) recordStep() {
	s.recorder.Stepped(s.ui.Clock)
	if s.board.Steps() == replay.MaxSteps+1 {
		s.ui.Notices.Add(s.ui.T("This game has grown too long to save. Its score still counts."))
	}
}

func (s *Screen) end() {
	s.phase = screen.Ended
	if s.isTest() {
		s.result = newResult(s.board, s.testResultPage, celebration{})
		return
	}
	s.recorder.Finish()
	if s.board.hasRivals() {
		s.games.evening.add(s.board.Match, s.ui.Now())
		s.mashing = newMashGuard(s.ui.Clock)
	}
	if s.board.Level != nil && s.board.World.Snake(0).Alive() {
		s.games.Campaign.Clear(s.board.Level)
	}
	s.result = newResult(s.board, s.resultPage, s.celebration())
}
