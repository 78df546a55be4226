// Package widget lays out the parts of the interface: panels, rows, buttons, hints and banners.
package widget

import (
	"image"
	"image/color"
	"slices"

	"snake/internal/view/scene"
)

// These sizes are in points.
const (
	hintTextSize   = 14
	statusTextSize = 22
)

// Notice draws warnings across the top of the window, below the score line.
func Notice(c *scene.Canvas, messages ...string) {
	view := c.View()
	unit := min(view.TextUnit(), float64(view.Pixels.X)/480)
	textSize := scene.Scaled(hintTextSize, unit)
	padding := scene.Scaled(10, unit)
	width := min(view.Pixels.X-2*view.Margin(), scene.Scaled(680, unit))
	lineHeight := textSize * 3 / 2

	var lines []string
	for _, message := range messages {
		lines = append(lines, c.Font().Wrap(message, textSize, width-2*padding)...)
	}
	mostLines := max(1, view.Pixels.Y/2/lineHeight)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "…")
	}

	box := scene.RectAt((view.Pixels.X-width)/2, scene.Scaled(60, unit), width, len(lines)*lineHeight+2*padding)
	c.Put(box, scene.Style{
		Radius: padding, Fill: c.Theme().Surface, Border: scene.Scaled(2, unit), Edge: c.Theme().Alert,
	})
	for i, line := range lines {
		place := scene.RectAt(box.Min.X, box.Min.Y+padding+i*lineHeight, width, lineHeight)
		c.Put(place, scene.Style{Text: line, TextSize: textSize, Ink: c.Theme().Text})
	}
}

// Hint draws quiet text along the bottom edge. The phrases share a line where the window has room.
func Hint(c *scene.Canvas, phrases ...string) { Invitation(c, "", phrases...) }

// Invitation draws a hint below a leading line that stands out. The leading line may be empty.
func Invitation(c *scene.Canvas, lead string, phrases ...string) {
	view := c.View()
	textSize := hintTextSize * view.TextUnit()
	if view.Points().X < 480 {
		textSize *= 0.8
	}
	width := view.Pixels.X - 2*view.Margin() - scene.Round(textSize)
	lines := c.Font().WrapPhrases(phrases, "    ", scene.Round(textSize), width)
	bottom := view.Pixels.Y - view.Margin()
	leadSize := textSize * 1.4
	if c.Framed() {
		// The strip has room for the leading line or for the phrases, but not for both.
		if lead != "" {
			lines = nil
		}
		count := max(1, len(lines))
		textSize = min(textSize*1.15, float64(view.Strip())/1.5/float64(count))
		leadSize = textSize
		bottom = view.Pixels.Y - (view.Strip()-count*scene.Round(textSize)*3/2)/2
	}
	for _, line := range slices.Backward(lines) {
		bottom = lineAbove(c, bottom, line, textSize, c.Theme().Quiet)
	}
	if lead != "" {
		lineAbove(c, bottom, lead, leadSize, c.Theme().Accent)
	}
}

// lineAbove centres a line of text above a row of pixels, and returns the top of the text.
func lineAbove(c *scene.Canvas, bottom int, text string, textSize float64, ink color.RGBA) (top int) {
	size, style := Label(c, text, textSize)
	style.Ink = ink
	place := scene.RectAt((c.View().Pixels.X-size.X)/2, bottom-size.Y, size.X, size.Y)
	c.MakeRoom(place)
	c.Put(place, style)
	return place.Min.Y
}

// Status draws a plate at the bottom edge. The board shows through it.
func Status(c *scene.Canvas, text string) {
	view := c.View()
	textSize := statusTextSize * view.TextUnit()
	if c.Framed() {
		textSize = min(textSize, float64(view.Strip()-view.Margin())/1.6)
	}
	size, style := Label(c, text, textSize)
	style.Fill = c.Theme().Surface
	style.Ink = c.Theme().Text
	style.Fade = 90
	style.Border = scene.Scaled(1, view.TextUnit())
	style.Edge = c.Theme().Quiet
	place := scene.RectAt((view.Pixels.X-size.X)/2, view.Pixels.Y-view.Margin()-size.Y, size.X, size.Y)
	c.MakeRoom(place)
	c.Put(place, style)
}

// Badge draws a quiet word at the right edge, clear of the score line. A hint that needs its place hides it.
func Badge(c *scene.Canvas, text string) {
	const scoreLineHeight = 47.6 // in points
	view := c.View()
	size, style := Label(c, text, min(hintTextSize*view.TextUnit(), float64(view.Pixels.X)/36))
	style.Ink = c.Theme().Quiet
	top := view.Margin() / 2
	if c.Framed() {
		top = view.Pixels.Y - size.Y
	} else if view.Points().X < 560 {
		top += scene.Scaled(scoreLineHeight, view.Scale)
	}
	place := scene.RectAt(view.Pixels.X-view.Margin()/2-size.X, top, size.X, size.Y)
	c.AddOptional(scene.Shape{Rect: place, Style: style})
}

// Banner draws a few large words in the middle of the window.
func Banner(c *scene.Canvas, text string, ink color.RGBA) {
	view := c.View()
	size, style := Label(c, text, float64(min(view.Pixels.X, view.Pixels.Y))/14)
	style.Fill = c.Theme().Surface
	style.Ink = ink
	style.Fade = 40
	style.Border = scene.Scaled(1, view.TextUnit())
	style.Edge = c.Theme().Outline
	c.Put(scene.Centred(c.Window(), max(size.X, size.Y), size.Y), style)
}

// Label sizes a rounded plate around a line of text. The text shrinks only as far as it must to fit the window.
func Label(c *scene.Canvas, text string, pixels float64) (image.Point, scene.Style) {
	margin := c.View().Margin()
	room := c.View().Pixels.Sub(image.Pt(2*margin, 2*margin))
	for textSize := max(1, scene.Round(pixels)); ; textSize-- {
		size := image.Pt(c.Font().Width(text, textSize)+textSize, textSize*3/2)
		if textSize == 1 || size.X <= room.X && size.Y <= room.Y {
			return size, scene.Style{Radius: textSize * 3 / 8, Text: text, TextSize: textSize}
		}
	}
}

// Dim fades all that has been drawn in an area towards a colour.
func Dim(c *scene.Canvas, area image.Rectangle, to color.RGBA) {
	c.Put(area, scene.Style{Fill: to, Fade: 110})
}
