package widget

import (
	"image"
	"image/color"
	"strings"

	"snake/internal/view/scene"
)

// LeastTextSize is the smallest text that can be read, in pixels.
const LeastTextSize = 8

// TwoLines is the least height of a box in which a Line can wrap.
const TwoLines = 18

// Line draws text in the middle of a box. To fit, the text shrinks by up to a
// quarter, then takes two lines, and only then loses its end.
func Line(c *scene.Canvas, box image.Rectangle, text string, size int, ink color.RGBA) {
	font := c.Font()
	// A letter may lean out of its advance.
	box.Min.X++
	box.Max.X--
	size = min(size, box.Dy()*5/6)
	least := max(LeastTextSize, size*3/4)
	for size > least && font.Width(text, size) > box.Dx() {
		size--
	}
	small := min(size, box.Dy()*4/9)
	if small < LeastTextSize || font.Width(text, size) <= box.Dx() {
		clipped(c, box, text, size, ink)
		return
	}
	lines := font.Wrap(text, small, box.Dx())
	for len(lines) > 2 && small > LeastTextSize {
		small--
		lines = font.Wrap(text, small, box.Dx())
	}
	if len(lines) < 2 {
		clipped(c, box, text, small, ink)
		return
	}
	upper := box
	upper.Max.Y = box.Min.Y + box.Dy()/2
	lower := box
	lower.Min.Y = upper.Max.Y
	clipped(c, upper, lines[0], small, ink)
	clipped(c, lower, strings.Join(lines[1:], " "), small, ink)
}

// clipped draws as much of a text as fits the box, and then an ellipsis.
func clipped(c *scene.Canvas, box image.Rectangle, text string, size int, ink color.RGBA) {
	letters := []rune(text)
	for len(letters) > 0 && c.Font().Width(text, size) > box.Dx() {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	if text != "" && size > 0 {
		place := scene.Centred(box, c.Font().Width(text, size)+2, size*3/2)
		c.Put(place, scene.Style{Text: text, TextSize: size, Ink: ink})
	}
}

// Caption draws one line of text at the left of a box. To fit, the text shrinks, and only then loses its end.
func Caption(c *scene.Canvas, box image.Rectangle, text string, size int, ink color.RGBA) {
	size = max(size, LeastTextSize)
	for size > LeastTextSize && c.Font().Width(text, size)+2 > box.Dx() {
		size--
	}
	box.Max.X = min(box.Max.X-2, box.Min.X+c.Font().Width(text, size))
	clipped(c, box, text, size, ink)
}
