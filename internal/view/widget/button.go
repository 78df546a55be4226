package widget

import (
	"image"

	"snake/internal/view/scene"
)

// Button is a key on the screen.
type Button struct {
	Rect     image.Rectangle
	Label    string
	Icon     scene.Picture // drawn in place of the label
	Selected bool
	Bare     bool // it has no plate, so that what lies under it can be seen

	Tooltip string // shown while the pointer is on the button
	Press   func()
}

// Draw adds the button to the canvas.
func (b Button) Draw(c *scene.Canvas) {
	px := c.View().Px
	style := scene.Style{
		Radius: min(b.Rect.Dy()/5, px(11)), Fill: c.Theme().Surface, Border: px(1), Edge: c.Theme().Outline,
	}
	if b.Selected {
		style.Border = px(3)
		style.Edge = c.Theme().Accent
	}
	if !b.Bare {
		c.Put(b.Rect, style)
	}
	if b.Icon == nil {
		Line(c, b.Rect.Inset(style.Border+1), b.Label, px(19), c.Theme().Text)
		return
	}
	side := min(b.Rect.Dx(), b.Rect.Dy()) * 2 / 3
	b.Icon(c, scene.Centred(b.Rect, side, side))
}

// Buttons is all the buttons of a screen.
type Buttons []Button

// At finds the button under a point.
func (buttons Buttons) At(at image.Point) (Button, bool) {
	for _, b := range buttons {
		if at.In(b.Rect) {
			return b, true
		}
	}
	return Button{}, false
}

// Draw adds the buttons to the canvas.
func (buttons Buttons) Draw(c *scene.Canvas) {
	for _, b := range buttons {
		b.Draw(c)
	}
}
