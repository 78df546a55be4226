package play

import (
	"snake/internal/modes/match"
	"snake/internal/view/look"
)

// needsRotating reports whether the board must turn a quarter, or turn back, to suit the window.
// A board that was made from a window's grid always stays upright.
func (b *Board) needsRotating() bool {
	mayTurn := !b.staysUpright && b.Kind().Needs != match.NeedsGrid
	wanted := mayTurn && look.FitsBetterTurned(b.World.Board(), b.UI.View.BetweenStrips().Size())
	return wanted != (b.rotation != nil)
}

// rotate turns the board, or turns it back. The look begins afresh, because its animation remembers cells.
func (b *Board) rotate() {
	if b.rotation == nil {
		b.rotation = &look.Rotation{}
	} else {
		b.rotation = nil
	}
	b.setLook(b.lookChoice)
}
