package garden

import (
	"cmp"
	"image"
	"math"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
)

const flourishTime = 700 * time.Millisecond

// flourish is a score that has just passed a target. It turns gold and hops, among stars that keep to the strip.
type flourish struct {
	moment
	number scene.Shape
	star   scene.Style
}

// drawScoreWithFlourish draws the score line, and leaves its main number to a flourish.
func (p *painter) drawScoreWithFlourish(game look.Game, when moment) {
	number := cmp.Or(game.Score.Points, game.Score.Count)
	f := flourish{moment: when, star: styleOf(&p.art.icons, iconKey{icon: starIcon})}
	for _, shape := range p.canvas.Capture(func() { p.drawScore(game.Score, game.Skins) }) {
		if shape.Counter && shape.Text == number {
			f.number = shape
		} else {
			p.canvas.Add(shape)
		}
	}
	p.canvas.Animate(f)
}

// Draw adds the number and its stars.
func (f flourish) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	if !f.lasts(now) {
		c.Add(f.number)
		return false
	}
	t := f.progress(now)
	f.drawStars(c, t)
	hop := round(0.2 * float64(f.number.TextSize) * upAndDown(clamp01(2.5*t)))
	f.number.Rect = f.number.Rect.Sub(image.Pt(0, hop))
	f.number.Ink = gold()
	c.Add(f.number)
	return true
}

func (f flourish) drawStars(c *scene.Canvas, t float64) {
	const (
		stars = 6
		sizes = 3 // each size is a sprite of its own
	)
	unit := float64(f.number.TextSize)
	side := max(1, round(unit*0.45*math.Ceil((1-t*t)*sizes)/sizes))
	reach := vec{float64(f.number.Rect.Dx())/2 + unit, 0.6 * unit}.times(lerp(0.75, 1, easeOut(t)))
	strip := c.View().TopStrip()
	for i := range stars {
		way := vec{1, 0}.turned(2 * math.Pi * float64(i) / stars)
		offset := image.Pt(round(way.x*reach.x), round(way.y*reach.y))
		rect := scene.Centred(f.number.Rect, side, side).Add(offset)
		c.Add(scene.Shape{Rect: rect, Style: f.star, Clip: strip})
	}
}
