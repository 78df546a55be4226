package scene

import (
	"image"
	"time"

	"snake/internal/text/typeface"
)

// Canvas builds scenes. What stands still is drawn on it once; what moves is
// left with it as a Mover, and drawn again for each frame.
type Canvas struct {
	font   *typeface.Font
	view   View
	theme  Theme
	shapes []Shape // being added to
	movers []placedMover
	latest Scene
	walls  Memo[wallsKey, *Mosaic]

	badge     int  // its place among the shapes, or 0
	strip     int  // the height that the board has left for the score line
	framed    bool // it has left as much at the bottom
	measuring bool // nothing drawn will be seen
}

// Mover is a part of the picture that changes with time.
type Mover interface {
	// Draw adds its shapes as they are at a time, and reports whether they will change again.
	Draw(c *Canvas, now time.Duration) (moving bool)
}

type placedMover struct {
	Mover
	above int // how many still shapes lie below it
}

// NewCanvas makes a canvas that measures text in the given font.
func NewCanvas(font *typeface.Font) *Canvas { return &Canvas{font: font} }

// Begin starts an empty picture, in the memory of the one before.
func (c *Canvas) Begin(view View, theme Theme) {
	c.view, c.theme, c.shapes, c.movers = view, theme, c.shapes[:0], c.movers[:0]
	c.badge, c.strip, c.framed, c.latest.base = 0, 0, false, nil
}

// Animate puts a mover above all that has been drawn so far.
func (c *Canvas) Animate(m Mover) { c.movers = append(c.movers, placedMover{m, len(c.shapes)}) }

// Frame is the picture at a time, and whether it will change by itself. The
// scene is valid until the next Frame.
func (c *Canvas) Frame(now time.Duration) (picture *Scene, moving bool) {
	still, done := c.shapes, 0
	base := c.latest.base
	if base != nil {
		done = base.shapes
	} else if len(c.movers) > 0 {
		base = newBase(c.movers[0].above)
	}
	c.shapes = c.latest.Shapes[:done]
	for _, m := range c.movers {
		c.shapes = append(c.shapes, still[done:m.above]...)
		done = m.above
		moving = m.Draw(c, now) || moving
	}
	c.latest = Scene{Size: c.view.Pixels, Background: c.theme.Board, Shapes: append(c.shapes, still[done:]...), base: base}
	c.shapes = still
	return &c.latest, moving
}

// Scene is the picture once everything has come to rest.
func (c *Canvas) Scene() *Scene {
	const longAfter = 100 * 365 * 24 * time.Hour
	picture, _ := c.Frame(longAfter)
	return picture
}

// Capture takes what draw adds off the canvas, for a mover to place.
func (c *Canvas) Capture(draw func()) []Shape {
	from := len(c.shapes)
	draw()
	captured := append([]Shape(nil), c.shapes[from:]...)
	c.shapes = c.shapes[:from]
	return captured
}

// View is the window being drawn for.
func (c *Canvas) View() View { return c.view }

// Theme is the colours being drawn in.
func (c *Canvas) Theme() *Theme { return &c.theme }

// Add puts a shape above all the others.
func (c *Canvas) Add(shape Shape) {
	if shape.Visible().Overlaps(c.window()) {
		c.shapes = append(c.shapes, shape)
	}
}

func (c *Canvas) window() image.Rectangle { return image.Rectangle{Max: c.view.Pixels} }

func (c *Canvas) add(rect image.Rectangle, look Look) { c.Add(Shape{Rect: rect, Look: look}) }

func (c *Canvas) addTile(rect image.Rectangle, look Look) {
	c.Add(Shape{Rect: rect, Look: look, Loose: true, Bare: true})
}
