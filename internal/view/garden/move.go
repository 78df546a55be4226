package garden

import (
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// moveTime is how long one move of a puzzle takes.
const moveTime = 130 * time.Millisecond

// drawMove draws what stands still in the one move that led to a board, and returns what moves.
func (p *painter) drawMove(move look.Move, board look.Snapshot, animated bool) scene.Mover {
	if !animated {
		move.Kind = look.Jump
	}
	view := p.viewOfMove(move, board)
	if animated {
		view.preload()
	}
	var mover scene.Mover = view
	switch {
	case board.InBurrow():
		mover = newDive(view, move)
	case move.Kind == look.Flip:
		mover = newFlip(view, move.Since)
	case move.Kind == look.Undo && isGlide(move.After, move.Before):
		return p.newRewind(view, move)
	}
	view.drawStill()
	return mover
}

// viewOfMove gives a board the animation that a world would have given it.
func (p *painter) viewOfMove(move look.Move, board look.Snapshot) *boardView {
	if move.Kind != look.Glide && move.Kind != look.Flip {
		a := stillAnimation(board)
		if move.Kind == look.Refused {
			a.snakes[0].bump = bump{towards: move.Dir, since: move.Since}
		}
		return newBoardView(p, board, a, look.SoloSkin)
	}
	before := move.Before.Snakes[0]
	after := board.Snakes[0]
	after.Moves = before.Moves + 1
	after.HasVacated = move.Kind == look.Glide && len(after.Body) == len(before.Body)
	after.Vacated = before.Body[len(before.Body)-1]
	board.Snakes = []look.Snake{after}

	event := world.Event{Ate: len(board.Items) < len(move.Before.Items), Flipped: move.Kind == look.Flip}
	if move.Kind == look.Glide {
		ahead := board.Board.Adjacent(before.Body[0].Cell, move.Dir)
		event.Warped = ahead != after.Body[0].Cell
	}
	a := stillAnimation(move.Before)
	a.step(board, world.Events{event}, world.Turns{}, move.Since, moveTime)
	return newBoardView(p, board, a, look.SoloSkin)
}

// alongBodyTime is how long something takes to run along a snake. A long snake does not keep the player waiting.
func alongBodyTime(cells int) time.Duration {
	return moveTime + min(time.Duration(cells)*40*time.Millisecond, 350*time.Millisecond)
}
