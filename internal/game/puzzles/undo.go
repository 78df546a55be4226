package puzzles

import (
	"snake/internal/modes/puzzle"
	"snake/internal/sfx"
	"snake/internal/view/look"
	"snake/internal/world"
)

// undo takes back a move or a restart. If the hint said to undo, it asks again, so that the player sees how
// far back to go.
func (g *game) undo() {
	if !g.attempt.CanUndo() {
		return
	}
	wasLost := g.hint.saysUndo()
	before := g.move.After
	crossesRestart := g.attempt.UndoCrossesRestart()
	g.goBackTo(g.attempt.Undo())
	if !crossesRestart {
		g.move = look.Move{Kind: look.Undo, Before: before, After: g.move.After, Since: g.ui.Clock}
	}
	g.ui.PlaySound(sfx.Undo)
	if wasLost {
		g.showHint()
	}
}

// redo brings back the move or the restart that was last undone.
func (g *game) redo() {
	switch {
	case !g.attempt.CanRedo():
	case g.attempt.NextRedo() == world.None:
		g.restart()
	default:
		g.makeMove(g.attempt.NextRedo())
	}
}

// pressUndo answers a press, or one of its repeats. A held undo stops at a restart, which keeps the try before it.
func (g *game) pressUndo(repeat bool) {
	if g.hold(repeat) && (!repeat || !g.attempt.UndoCrossesRestart()) {
		g.undo()
	}
}

// pressRedo is like pressUndo. A held redo stops at the end of a try.
func (g *game) pressRedo(repeat bool) {
	if g.hold(repeat) && (!repeat || g.attempt.NextRedo() != world.None) {
		g.redo()
	}
}

// hold reports whether a press counts. A repeat counts only if its press began on the board, because
// the button that undoes also closes a menu.
func (g *game) hold(repeat bool) bool {
	g.hand.isHolding = g.hand.isHolding || !repeat
	return g.hand.isHolding
}

func (g *game) restart() { g.goBackTo(g.attempt.Restart()) }

func (g *game) goBackTo(attempt puzzle.Attempt) {
	g.jumpTo(attempt)
	g.outcome = puzzle.Outcome{}
	g.dropHint()
	g.changes++
}
