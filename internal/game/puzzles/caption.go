package puzzles

import (
	"cmp"
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// caption is the line below the board: what has just gone wrong, a hint, or else an idea that is new.
func (s *Screen) caption() (text string, urgent bool) {
	ui := s.ui
	reason := s.refusalText()
	switch {
	case s.hasNoSolution:
		return ui.T("This puzzle has no solution."), true
	case reason != "":
		return reason, true
	case s.hint.asked:
		return s.hintText(), true
	case s.board.state().Stuck():
		return ui.T("You are stuck. Undo as far as you like."), true
	}
	return cmp.Or(s.lessonText(), s.statusText()), false
}

// statusText is the caption when there is no hint, lesson or refusal to show.
func (s *Screen) statusText() string {
	var phrases []string
	if s.hinted {
		phrases = append(phrases, s.ui.T("With hints"))
	}
	if s.puzzles.Settings.Muted {
		phrases = append(phrases, s.ui.T("Muted"))
	}
	return devices.Footer(phrases...)
}

// refusalText tells why the latest move was refused. A wall needs no words.
func (s *Screen) refusalText() string {
	ui := s.ui
	switch s.refusal {
	case puzzle.HitLock:
		return ui.T("The lock opens when you have taken every key.")
	case puzzle.HitBurrow:
		return ui.T("The burrow opens when you have eaten all the fruit.")
	case puzzle.HitBody:
		return ui.T("Your body is in the way. You cannot back up, but you can undo.")
	case puzzle.StuckBoulder:
		return ui.T("A boulder needs empty floor behind it.")
	}
	return ""
}

// lessonText teaches the newest idea. The tail's lesson waits until the player can use it.
func (s *Screen) lessonText() string {
	ui := s.ui
	if slices.Contains(s.ideas, followTail) && canFollowTail(s.board.state()) {
		return followTail.lesson(ui.Words).sentence
	}
	for _, i := range s.ideas {
		switch {
		case i == goal && !s.board.attempt.CanUndo():
			return devices.Footer(i.lesson(ui.Words).sentence, s.moveHint())
		case i != followTail:
			return i.lesson(ui.Words).sentence
		}
	}
	return ""
}

func (s *Screen) moveHint() string {
	d := s.ui.Devices
	return d.HintFor(d.SteeringName(), s.ui.C("hint", "move"))
}

// canFollowTail reports whether some move takes the head into the cell that the tail is leaving.
func canFollowTail(state puzzle.State) bool {
	body := state.Body()
	for _, dir := range world.Dirs() {
		if _, outcome := state.Move(dir); !outcome.Refused() && outcome.Target == body[len(body)-1] {
			return true
		}
	}
	return false
}
