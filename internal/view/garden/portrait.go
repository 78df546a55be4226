package garden

import (
	"image"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// Portrait is a picture of a snapshot's one snake, in the skin of a rival.
func (a *Art) Portrait(t look.Snapshot, rival int) scene.Picture {
	if len(t.Snakes) == 0 {
		return a.Picture(t)
	}
	show := &Show{}
	snake := serpent{cells: t.Snakes[0].Body, course: t.Snakes[0].Heading}
	show.tracks[0] = track{gait: gait{this: snake.bendAt(0)}, tip: float64(1-len(snake.cells)) + restingTip}
	return func(c *scene.Canvas, area image.Rectangle) {
		p := a.newPicture(c, area, t, show, true)
		p.snakes[0].skin = rivalSkin(rival)
		p.fit(area, t.Board)
		if p.drawStill(t, true) {
			p.Draw(c, time.Hour)
		}
	}
}
