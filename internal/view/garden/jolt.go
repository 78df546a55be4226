package garden

import (
	"image"
	"time"

	"snake/internal/view/scene"
	"snake/internal/world"
)

const joltTime = 130 * time.Millisecond

// jolt is a board that a crash has knocked. Every move of the board repaints
// all of it, so it has only two places besides its own: forwards, and a little back.
type jolt struct {
	moment
	view  *boardView
	home  image.Rectangle
	knock image.Point
}

func newJolt(view *boardView, when moment) jolt {
	const knock = 5 // in points
	way := world.South
	for _, s := range view.snakes {
		if s.dead && s.course != world.None {
			way = s.course
			break
		}
	}
	pixels := view.canvas.View().Px(knock)
	return jolt{when, view, view.area, image.Point(world.Cell{}.Toward(way)).Mul(pixels)}
}

// Draw adds the whole board, where it has been knocked to.
func (j jolt) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	switch {
	case !j.lasts(now):
		j.view.area = j.home
	case j.progress(now) < 0.5:
		j.view.area = j.home.Add(j.knock)
	default:
		j.view.area = j.home.Sub(j.knock.Div(2))
	}
	j.view.drawStill()
	return j.view.Draw(c, now) || j.lasts(now)
}
