package garden

import (
	"image"
	"math"
	"time"

	"snake/internal/view/scene"
)

// Slide is a result that comes in from below, once the crash or the last bite has been seen.
type Slide struct {
	Shapes []scene.Shape
	Since  time.Duration // the end of the game
}

// Draw adds the shapes where they have got to.
func (s Slide) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	const delay, span = 280 * time.Millisecond, 200 * time.Millisecond
	if now < s.Since+delay {
		return true
	}
	t := progress(now, s.Since+delay, span)
	offset := image.Pt(0, round(float64(c.View().Pixels.Y)*(1-t)*(1-t)*(1-t)))
	for _, shape := range s.Shapes {
		shape.Rect, shape.Clip = shape.Rect.Add(offset), shape.Clip.Add(offset)
		c.Add(shape)
	}
	return t < 1
}

// Countdown is a figure that shrinks.
type Countdown struct {
	Figure string
	Since  time.Duration
}

// Draw adds the figure, on a disc in the middle of the window.
func (d Countdown) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	window, theme := c.View().Pixels, c.Theme()
	side, t := min(window.X, window.Y)/6, progress(now, d.Since, 400*time.Millisecond)
	corner := window.Sub(image.Pt(side, side)).Div(2)
	rect := image.Rectangle{corner, corner.Add(image.Pt(side, side))}
	c.Add(scene.Shape{Rect: rect, Style: scene.Style{Radius: side / 2, Fill: theme.Surface, Border: max(1, side/30), Edge: theme.Outline}})
	size := float64(side) * lerp(1, 0.6, staged(easeOut(t)))
	c.Add(scene.Shape{Rect: rect, Style: scene.Style{Text: d.Figure, TextSize: max(1, int(size)), Ink: theme.Accent}})
	return t < 1
}

// Confetti is thrown up from the bottom corners, and falls.
type Confetti struct {
	Pieces int
	Since  time.Duration
}

// Draw adds the pieces that are in the air.
func (f Confetti) Draw(c *scene.Canvas, now time.Duration) (moving bool) {
	const flight, spread = 1500 * time.Millisecond, 450 * time.Millisecond
	window := c.View().Pixels
	side := max(3, float64(min(window.X, window.Y))/55)
	for i := range uint64(f.Pieces) {
		t := progress(now, f.Since+time.Duration(noise(i, 1)*float64(spread)), flight)
		if t == 0 || t == 1 {
			continue
		}
		x := easeOut(t)*lerp(0.05, 0.6, noise(i, 2)) + 0.01*math.Sin(14*t+float64(i))
		if i%2 == 1 {
			x = 1 - x
		}
		y := 1.03 - bump(math.Pow(t, 0.65))*lerp(0.45, 1, noise(i, 3))
		flutter := math.Abs(math.Cos(11*t + float64(i)))
		corner := image.Pt(round(x*float64(window.X)), round(y*float64(window.Y)))
		size := image.Pt(round(side*lerp(1, 0.6, flutter)), round(side*lerp(0.25, 1, flutter)))
		c.Add(scene.Shape{Rect: image.Rectangle{corner, corner.Add(size)}, Style: scene.Style{Fill: pairColour(int(i / 2))}})
	}
	return f.Pieces > 0 && now < f.Since+spread+flight
}
