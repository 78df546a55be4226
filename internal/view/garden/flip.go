package garden

import (
	"math"
	"time"

	"snake/internal/view/scene"
)

// flip is a puzzle's snake that has eaten a flip fruit. Its head runs along its body, to the other end.
type flip struct {
	moment
	view *boardView
}

func newFlip(view *boardView, since time.Duration) flip {
	return flip{moment{since, alongBodyTime(view.snakes[0].length)}, view}
}

// Draw adds all that moves.
func (f flip) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	v := f.view
	if !f.lasts(now) {
		return v.Draw(c, now)
	}
	v.drawEnds(0, midCell, now)
	f.drawStump()
	v.drawSwallowed(now)
	v.drawLooseItems(now)
	f.drawHead(now)
	v.drawPortals(now)
	v.drawEffects(now)
	return true
}

// drawStump rounds off the end of the body that the head has yet to reach.
func (f flip) drawStump() {
	v := f.view
	s := &v.snakes[0]
	cell := v.cell(s.cells[0].Cell)
	front := ahead(cell, cell, s.course, v.pixels(midCell))
	for _, layer := range [...]dot{{s.skin.outline, bodyRadius}, {s.skin.body, bodyRadius - outlineWidth}} {
		v.addWithin(front, scene.Shape{Rect: cell, Style: styleOf(&v.art.dots, layer)})
	}
}

// drawHead sets off from the cell that the head was in, which is now the last but one.
func (f flip) drawHead(now time.Duration) {
	v := f.view
	s := &v.snakes[0]
	neck := midCell - float64(max(0, s.length-2))*(1-easeOut(f.progress(now)))
	i := int(-math.Floor(neck))
	h := head{snake: s, eyes: v.openEyes()}
	h.place, h.angle = s.bendAt(i).at(neck + float64(i))
	v.drawUnderNeck(&h, s.cells[i].Cell, v.area)
	v.drawFace(&h, s.cells[i].Cell, v.area)
}
