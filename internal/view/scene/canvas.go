package scene

import (
	"image"
	"image/color"
	"time"

	"snake/internal/text/typeface"
	"snake/internal/view/theme"
)

// Canvas builds scenes. What stands still is drawn on it once; what moves is
// left with it as a Mover, and drawn again for each frame.
type Canvas struct {
	font    *typeface.Font
	view    View
	theme   theme.Theme
	shapes  []Shape // being added to
	movers  []placedMover
	latest  Scene
	preload *Preload

	optional int  // the index of the shape that AddOptional added, or 0
	topStrip int  // the height that the board has left for the score line
	framed   bool // the board has left a strip at the bottom too
}

// Picture draws itself in an area.
type Picture func(c *Canvas, area image.Rectangle)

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
func (c *Canvas) Begin(view View, colours theme.Theme) {
	*c = Canvas{
		font:   c.font,
		view:   view,
		theme:  colours,
		shapes: c.shapes[:0],
		movers: c.movers[:0],
		latest: Scene{Shapes: c.latest.Shapes},
	}
}

// Animate puts a mover above all that has been drawn so far.
func (c *Canvas) Animate(m Mover) { c.movers = append(c.movers, placedMover{m, len(c.shapes)}) }

// Frame is the picture at a time, and whether it will change by itself. The
// scene is valid until the next Frame.
func (c *Canvas) Frame(now time.Duration) (picture *Scene, moving bool) {
	still := c.shapes
	done := 0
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
	c.shapes = append(c.shapes, still[done:]...)
	c.latest = Scene{Size: c.view.Pixels, Background: c.theme.Board, Shapes: c.shapes, Preload: c.preload, base: base}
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
func (c *Canvas) Theme() *theme.Theme { return &c.theme }

// SetTheme changes the background, and the colours of all that is drawn from here on.
func (c *Canvas) SetTheme(colours theme.Theme) { c.theme = colours }

// Preload asks for some sprites to be made before they are needed.
func (c *Canvas) Preload(shapes *Preload) { c.preload = shapes }

// Add puts a shape above all the others.
func (c *Canvas) Add(shape Shape) {
	if shape.Visible().Overlaps(c.Window()) {
		c.shapes = append(c.shapes, shape)
	}
}

// Put adds a shape that has only a place and a style.
func (c *Canvas) Put(rect image.Rectangle, style Style) { c.Add(Shape{Rect: rect, Style: style}) }

// AddOptional adds a text that MakeRoom may take away again.
func (c *Canvas) AddOptional(shape Shape) {
	c.optional = len(c.shapes)
	c.Add(shape)
}

// MakeRoom hides the optional text, if it reaches into an area.
func (c *Canvas) MakeRoom(area image.Rectangle) {
	if c.optional > 0 && c.optional < len(c.shapes) && c.shapes[c.optional].Rect.Overlaps(area) {
		c.shapes[c.optional].Text = ""
	}
}

// Window is the whole area that can be drawn on.
func (c *Canvas) Window() image.Rectangle { return image.Rectangle{Max: c.view.Pixels} }

// Font measures the text that is drawn on the canvas.
func (c *Canvas) Font() *typeface.Font { return c.font }

// Overhang is the pixels left on each side of a text, since a letter may lean out of its place.
const Overhang = 1

// Text makes a line of text that begins at x, and is centred on the row of pixels at middle.
func (c *Canvas) Text(text string, x, middle, size int, ink color.RGBA) Shape {
	width := c.font.Width(text, size) + 2*Overhang
	return Shape{
		Rect:  RectAt(x, middle-size*3/4, width, size*3/2),
		Style: Style{Text: text, TextSize: size, Ink: ink},
	}
}

// ReserveTopStrip sets the top of the window aside for the score line, and returns where the board may begin.
func (c *Canvas) ReserveTopStrip() int {
	c.topStrip = c.view.TopStrip().Max.Y
	return c.topStrip
}

// ReserveStrips also sets the bottom aside for hints, and returns the room between the strips.
func (c *Canvas) ReserveStrips() image.Rectangle {
	c.framed = true
	c.ReserveTopStrip()
	return c.view.BetweenStrips()
}

// HasTopStrip reports whether a strip was reserved for the score line.
func (c *Canvas) HasTopStrip() bool { return c.topStrip > 0 }

// Framed reports whether both strips were reserved.
func (c *Canvas) Framed() bool { return c.framed }
