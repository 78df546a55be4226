package scene

import (
	"image"
	"image/color"
	"strings"
)

// Px is a length of menus and hints, in pixels. It gives way in a small window.
func (v View) Px(points float64) int {
	return scaled(points, min(v.textUnit(), float64(v.Pixels.X)/460, float64(v.Pixels.Y)/345))
}

// Button is a key on the screen.
type Button struct {
	Rect     image.Rectangle
	Label    string
	Icon     Picture // in place of the label
	Selected bool
}

// Button draws one.
func (c *Canvas) Button(b Button) {
	look := Look{Radius: min(b.Rect.Dy()/5, c.view.Px(11)), Fill: c.theme.Surface, Border: c.view.Px(1), Edge: c.theme.Outline}
	if b.Selected {
		look.Border, look.Edge = c.view.Px(3), c.theme.Accent
	}
	c.add(b.Rect, look)
	if b.Icon == nil {
		c.Line(b.Rect.Inset(look.Border+1), b.Label, c.view.Px(19), c.theme.Text)
		return
	}
	side := min(b.Rect.Dx(), b.Rect.Dy()) * 2 / 3
	b.Icon(c, centred(b.Rect, side, side))
}

// LeastTextSize is the smallest that can be read, in pixels.
const LeastTextSize = 8

// TwoLines is the least height of a box in which a Line can wrap.
const TwoLines = 18

// Line draws text in the middle of a box. To fit, it shrinks by up to a
// quarter, then takes two lines, and only then loses its end.
func (c *Canvas) Line(box image.Rectangle, text string, size int, ink color.RGBA) {
	box.Min.X, box.Max.X = box.Min.X+1, box.Max.X-1 // a letter may lean out of its advance
	size = min(size, box.Dy()*5/6)
	for least := max(LeastTextSize, size*3/4); size > least && c.font.Width(text, size) > box.Dx(); {
		size--
	}
	small := min(size, box.Dy()*4/9)
	if small < LeastTextSize || c.font.Width(text, size) <= box.Dx() {
		c.clipped(box, text, size, ink)
		return
	}
	lines := c.wrap(wordsOf(text), " ", small, box.Dx())
	for len(lines) > 2 && small > LeastTextSize {
		small--
		lines = c.wrap(wordsOf(text), " ", small, box.Dx())
	}
	if len(lines) < 2 {
		c.clipped(box, text, small, ink)
		return
	}
	upper, lower := box, box
	upper.Max.Y, lower.Min.Y = box.Min.Y+box.Dy()/2, box.Min.Y+box.Dy()/2
	c.clipped(upper, lines[0], small, ink)
	c.clipped(lower, strings.Join(lines[1:], " "), small, ink)
}

func (c *Canvas) clipped(box image.Rectangle, text string, size int, ink color.RGBA) {
	for letters := []rune(text); len(letters) > 0 && c.font.Width(text, size) > box.Dx(); {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	if text != "" && size > 0 {
		c.add(centred(box, c.font.Width(text, size)+2, size*3/2), Look{Text: text, TextSize: size, Ink: ink})
	}
}

// Dim fades all that has been drawn in an area towards a colour.
func (c *Canvas) Dim(area image.Rectangle, to color.RGBA) { c.add(area, Look{Fill: to, Fade: 110}) }
