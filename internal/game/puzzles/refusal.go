package puzzles

import (
	"snake/internal/game/words"
	"snake/internal/modes/puzzle"
)

// refusalText tells why the latest move was refused. A wall beside the head needs no words.
func (g *game) refusalText() string {
	ui := g.ui
	blocker := g.outcome.Blocker
	cause := headCause(blocker.Kind, ui.Words)
	if g.outcome.Refusal == puzzle.StuckBoulder {
		cause = boulderCause(blocker.Kind, ui.Words)
	}
	switch {
	case blocker.Kind == puzzle.ByNeck:
		return cause
	case blocker.BeyondPortal:
		// Translators: a sentence follows, which says what is in the way.
		return ui.F("Beyond the portal: %s", cause)
	case g.outcome.Refusal == puzzle.HitWall:
		return ""
	}
	return cause
}

// headCause tells what has stopped the head. It is empty if nothing has.
func headCause(blocker puzzle.BlockerKind, w *words.Words) string {
	switch blocker {
	case puzzle.ByWall:
		return w.T("A wall is in the way.")
	case puzzle.ByLock:
		return w.T("The lock opens when you have taken every key.")
	case puzzle.ByBurrow:
		return w.T("The burrow opens when you have eaten all the fruit.")
	case puzzle.ByNeck:
		return w.T("Your body is in the way. You cannot back up, but you can undo.")
	case puzzle.ByBody:
		return w.T("Your body is in the way.")
	case puzzle.ByTail:
		return w.T("Your tail stays put while you are still unrolling.")
	}
	return ""
}

// boulderCause tells what has stopped a boulder.
func boulderCause(blocker puzzle.BlockerKind, w *words.Words) string {
	switch blocker {
	case puzzle.ByWall:
		return w.T("A wall stops the boulder.")
	case puzzle.ByLock:
		return w.T("A lock stops the boulder.")
	case puzzle.ByBurrow:
		return w.T("The burrow stops the boulder.")
	case puzzle.ByBoulder:
		return w.T("You can push only one boulder at a time.")
	case puzzle.ByFruit:
		return w.T("Fruit stops the boulder.")
	case puzzle.ByKey:
		return w.T("A key stops the boulder.")
	case puzzle.ByTail:
		return w.T("Your tail does not make way for a boulder.")
	}
	return w.T("Your body stops the boulder.")
}
