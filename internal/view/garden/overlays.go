package garden

import (
	"image"
	"math"
	"time"

	"snake/internal/view/scene"
)

// slide is a result that comes in from below, once the crash or the last bite has been seen.
type slide struct {
	shapes []scene.Shape
	since  time.Duration // the end of the game
}

// Draw adds the shapes where they have got to.
func (s slide) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	const (
		delay  = 280 * time.Millisecond
		length = 200 * time.Millisecond
	)
	if now < s.since+delay {
		return true
	}
	t := progress(now, s.since+delay, length)
	offset := image.Pt(0, round(float64(c.View().Pixels.Y)*(1-t)*(1-t)*(1-t)))
	for _, shape := range s.shapes {
		shape.Rect = shape.Rect.Add(offset)
		shape.Clip = shape.Clip.Add(offset)
		c.Add(shape)
	}
	return t < 1
}

// countdown is a number that shrinks.
type countdown struct {
	number string
	since  time.Duration
}

// Draw adds the number, on a disc in the middle of the window.
func (d countdown) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	const sizes = 5 // each size is a sprite of its own
	colours := c.Theme()
	side := min(c.View().Pixels.X, c.View().Pixels.Y) / 6
	rect := scene.Centred(c.Window(), side, side)
	c.Put(rect, scene.Style{Radius: side / 2, Fill: colours.Surface, Border: max(1, side/30), Edge: colours.Outline})

	t := progress(now, d.since, 400*time.Millisecond)
	size := float64(side) * lerp(1, 0.6, math.Round(easeOut(t)*sizes)/sizes)
	c.Put(rect, scene.Style{Text: d.number, TextSize: max(1, int(size)), Ink: colours.Accent})
	return t < 1
}

// confetti is thrown up from the bottom corners, and falls.
type confetti struct {
	pieces int
	since  time.Duration
}

// Draw adds the pieces that are in the air.
func (f confetti) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	const (
		flight = 1500 * time.Millisecond
		spread = 450 * time.Millisecond
	)
	window := c.View().Pixels
	side := max(3, float64(min(window.X, window.Y))/55)
	for i := range uint64(f.pieces) {
		t := progress(now, f.since+time.Duration(noise(i, 1)*float64(spread)), flight)
		if t == 0 || t == 1 {
			continue
		}
		x := easeOut(t)*lerp(0.05, 0.6, noise(i, 2)) + 0.01*math.Sin(14*t+float64(i))
		if i%2 == 1 {
			x = 1 - x
		}
		y := 1.03 - upAndDown(math.Pow(t, 0.65))*lerp(0.45, 1, noise(i, 3))
		flutter := math.Abs(math.Cos(11*t + float64(i)))
		corner := image.Pt(round(x*float64(window.X)), round(y*float64(window.Y)))
		size := image.Pt(round(side*lerp(1, 0.6, flutter)), round(side*lerp(0.25, 1, flutter)))
		c.Put(image.Rectangle{corner, corner.Add(size)}, scene.Style{Fill: pairColour(int(i / 2))})
	}
	return f.pieces > 0 && now < f.since+spread+flight
}
