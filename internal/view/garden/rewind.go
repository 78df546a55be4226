package garden

import (
	"slices"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// rewind is an undo. It plays the move that is taken back in reverse, and then shows the board at rest.
type rewind struct {
	moment
	undone, atRest *boardView
}

// isGlide reports whether one snapshot's snake has gone on by a cell to become the other's, and is still in sight.
func isGlide(from, to look.Snapshot) bool {
	earlier := from.Snakes[0].Body
	trail := to.Snakes[0].Body[1:]
	growth := len(trail) + 1 - len(earlier)
	if len(trail) == 0 || growth < 0 || growth > 1 || to.InBurrow() {
		return false
	}
	return slices.EqualFunc(trail, earlier[:len(trail)], func(a, b world.Segment) bool { return a.Cell == b.Cell })
}

func (p *painter) newRewind(atRest *boardView, undo look.Move) rewind {
	glide := undoneGlide(undo)
	return rewind{moment{undo.Since, moveTime}, p.viewOfMove(glide, glide.After), atRest}
}

// undoneGlide is the move that an undo takes back. It takes no item, so that the head uncovers one as it backs away.
func undoneGlide(undo look.Move) look.Move {
	snake := undo.Before.Snakes[0]
	head := snake.Body[0]
	tail := len(snake.Body) - 1
	snake.Body = slices.Clone(snake.Body)
	// A tail that has rounded a corner would otherwise be taken for one that has come through a portal.
	if heading := undo.After.Snakes[0].Body[tail-1].Heading; heading != world.None {
		snake.Body[tail].Heading = heading
	}

	after := undo.After
	after.Snakes = []look.Snake{snake}
	after.Items = slices.Clone(after.Items)
	beyond := head.Toward(head.Heading)
	for i, item := range after.Items {
		if item.Kind == look.Boulder && item.Cell == head.Cell && undo.Before.HasItem(look.Boulder, beyond) {
			after.Items[i].Cell = beyond
			after.Items[i].Dir = head.Heading
		}
	}
	return look.Move{Kind: look.Glide, Before: undo.After, After: after, Dir: head.Heading, Since: undo.Since}
}

// Draw adds the whole board.
func (r rewind) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	if !r.lasts(now) {
		r.atRest.drawStill()
		return r.atRest.Draw(c, now)
	}
	elapsed := now - r.since
	r.undone.drawStill()
	r.undone.Draw(c, r.since+r.length-elapsed)
	return true
}
