package puzzle

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// Blocker is what stood in the way of a refused move: in the boulder's way for
// StuckBoulder, and otherwise in the head's.
type Blocker struct {
	Kind         BlockerKind
	At           world.Cell
	BeyondPortal bool // a portal lies between it and the head, so the player may not have seen it
}

// BlockerKind is what a blocker is.
type BlockerKind uint8

// The kinds of blocker.
const (
	ByNothing BlockerKind = iota // also a move after the win, and a move with no direction
	ByWall
	ByLock
	ByBurrow
	ByBoulder // stops only a boulder
	ByFruit   // stops only a boulder
	ByKey     // stops only a boulder
	ByNeck    // stops only the head: the move would back up
	ByBody
	ByTail // stops the head while the snake is still unrolling, and a boulder always
)

// blockerOf explains a step that was refused. The solver has no use for this, so planStep leaves it out.
func (s *State) blockerOf(refused step, dir world.Dir) Blocker {
	at := refused.target
	beyondPortal := s.puzzle.entersPortal(s.body[0], dir)
	if refused.refusal == StuckBoulder {
		at = refused.beyond
		beyondPortal = beyondPortal || s.puzzle.entersPortal(refused.target, dir)
	}
	kind := s.blockerKindAt(at)
	if refused.refusal == HitBody && slices.Index(s.body, at) == 1 {
		kind = ByNeck
	}
	return Blocker{Kind: kind, At: s.puzzle.cell(at), BeyondPortal: beyondPortal}
}

func (s *State) blockerKindAt(index cellIndex) BlockerKind {
	switch s.tileAt(index) {
	case maze.Wall:
		return ByWall
	case Lock:
		return ByLock
	case Burrow:
		return ByBurrow
	case Boulder:
		return ByBoulder
	case Apple, FlipFruit:
		return ByFruit
	case Key:
		return ByKey
	}
	if index != s.body[0] && index == s.body[len(s.body)-1] {
		return ByTail
	}
	return ByBody
}
