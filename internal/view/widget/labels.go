// Package widget draws the labels that lie over a board: hints, banners, badges and notices.
package widget

import (
	"image"
	"image/color"
	"slices"
	"strings"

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
	textSize := max(scene.Scaled(hintTextSize, unit), view.LeastText())
	padding := scene.Scaled(10, unit)
	width := min(view.TextWidth(), scene.Scaled(680, unit))
	lineHeight := textSize * 3 / 2

	var lines []string
	for _, message := range messages {
		lines = append(lines, c.Font().Wrap(message, textSize, width-2*padding)...)
	}
	mostLines := max(1, view.Pixels.Y/2/lineHeight)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "…")
	}

	top := view.Overscan() + scene.Scaled(60, unit)
	box := scene.RectAt((view.Pixels.X-width)/2, top, width, len(lines)*lineHeight+2*padding)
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
	points := float64(hintTextSize)
	if view.Points().X < 480 {
		points *= 0.8
	}
	if c.Framed() {
		drawInStrip(c, lead, phrases, sizeOf(view, points*1.15))
		return
	}
	size := sizeOf(view, points)
	bottom := view.Pixels.Y - max(view.Margin(), view.Overscan())
	for _, line := range slices.Backward(c.Font().WrapPhrases(phrases, phraseGap, size, view.TextWidth()-size)) {
		bottom = lineAbove(c, bottom, line, size, c.Theme().Quiet)
	}
	lines, size := fit(c, lead, sizeOf(view, points*1.4))
	for _, line := range slices.Backward(lines) {
		bottom = lineAbove(c, bottom, line, size, c.Theme().Accent)
	}
}

const phraseGap = "    "

// drawInStrip has room for the leading line or for the phrases, but not for both. The last phrases may be left out.
func drawInStrip(c *scene.Canvas, lead string, phrases []string, size int) {
	view := c.View()
	ink := c.Theme().Accent
	if lead == "" {
		ink = c.Theme().Quiet
		lead = strings.Join(phrases, phraseGap)
	}
	lines, size := fit(c, lead, max(min(size, view.Strip()*2/3), view.LeastText()))
	if len(lines) > 0 && ink == c.Theme().Quiet { // Plain wrapping would close the gaps between the phrases.
		lines = c.Font().WrapPhrases(phrases, phraseGap, size, view.TextWidth()-size)[:1]
	}
	height := len(lines) * size * 3 / 2
	bottom := min(scene.Centred(view.BottomStrip(), 0, height).Max.Y, view.BottomStrip().Max.Y)
	for _, line := range slices.Backward(lines) {
		bottom = lineAbove(c, bottom, line, size, ink)
	}
}

// sizeOf converts the size of a text from points to pixels.
func sizeOf(view scene.View, points float64) int {
	return max(scene.Round(points*view.TextUnit()), view.LeastText())
}

// fit keeps a text on one line at a size if the window has room. Otherwise it wraps the text at the smallest size.
func fit(c *scene.Canvas, text string, size int) (lines []string, fitted int) {
	view := c.View()
	if text == "" {
		return nil, size
	}
	if c.Font().Width(text, size)+size > view.TextWidth() {
		size = min(size, max(view.LeastText(), view.SmallText()))
	}
	if c.Font().Width(text, size)+size > view.TextWidth() {
		return c.Font().Wrap(text, size, view.TextWidth()-size), size
	}
	return []string{text}, size
}

// lineAbove centres a line of text above a row of pixels, and returns the top of the text.
func lineAbove(c *scene.Canvas, bottom int, text string, textSize int, ink color.RGBA) (top int) {
	size, style := Label(c, text, textSize)
	style.Ink = ink
	return putAbove(c, bottom, size, style)
}

func putAbove(c *scene.Canvas, bottom int, size image.Point, style scene.Style) (top int) {
	place := scene.RectAt((c.View().Pixels.X-size.X)/2, bottom-size.Y, size.X, size.Y)
	c.MakeRoom(place)
	c.Put(place, style)
	return place.Min.Y
}

// Status draws a plate at the bottom edge. The board shows through it.
func Status(c *scene.Canvas, text string) {
	view := c.View()
	textSize := sizeOf(view, statusTextSize)
	if c.Framed() {
		textSize = max(min(textSize, (view.Strip()-view.Margin())*5/8), view.LeastText())
	}
	lines, textSize := fit(c, text, textSize)
	bottom := view.Pixels.Y - max(view.Margin(), view.Overscan())
	for _, line := range slices.Backward(lines) {
		size, style := Label(c, line, textSize)
		style.Fill = c.Theme().Surface
		style.Ink = c.Theme().Text
		style.Fade = 90
		style.Border = scene.Scaled(1, view.TextUnit())
		style.Edge = c.Theme().Quiet
		bottom = putAbove(c, bottom, size, style)
	}
}

// Badge draws a quiet word at the right edge, clear of the score line. A hint that needs its place hides it.
func Badge(c *scene.Canvas, text string) {
	const scoreLineHeight = 47.6 // in points
	view := c.View()
	size, style := Label(c, text, max(min(sizeOf(view, hintTextSize), view.Pixels.X/36), view.LeastText()))
	style.Ink = c.Theme().Quiet
	top := max(view.Margin()/2, view.Overscan())
	if c.Framed() {
		top = view.BottomStrip().Max.Y - size.Y
	} else if view.Points().X < 560 {
		top += scene.Scaled(scoreLineHeight, view.Scale)
	}
	right := view.Pixels.X - view.Margin()/2
	if view.Overscan() > 0 {
		right = view.SafeArea().Max.X
	}
	c.AddOptional(scene.Shape{Rect: scene.RectAt(right-size.X, top, size.X, size.Y), Style: style})
}

// Banner draws a few large words in the middle of the window.
func Banner(c *scene.Canvas, text string, ink color.RGBA) {
	view := c.View()
	lines, textSize := fit(c, text, max(1, scene.Round(float64(min(view.Pixels.X, view.Pixels.Y))/14)))
	bottom := scene.Centred(c.Window(), 0, len(lines)*(textSize*3/2)).Max.Y
	for _, line := range slices.Backward(lines) {
		size, style := Label(c, line, textSize)
		size.X = max(size.X, size.Y)
		style.Fill = c.Theme().Surface
		style.Ink = ink
		style.Fade = 40
		style.Border = scene.Scaled(1, view.TextUnit())
		style.Edge = c.Theme().Outline
		bottom = putAbove(c, bottom, size, style)
	}
}

// Label sizes a rounded plate around a line of text.
func Label(c *scene.Canvas, text string, textSize int) (image.Point, scene.Style) {
	size := image.Pt(c.Font().Width(text, textSize)+textSize, textSize*3/2)
	return size, scene.Style{Radius: textSize * 3 / 8, Text: text, TextSize: textSize}
}

// Dim fades all that has been drawn in an area towards a colour.
func Dim(c *scene.Canvas, area image.Rectangle, to color.RGBA) {
	c.Put(area, scene.Style{Fill: to, Fade: 110})
}
