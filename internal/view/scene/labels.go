package scene

import (
	"image"
	"image/color"
	"slices"
)

// Sizes in points.
const (
	scoreTextSize = 28
	hintTextSize  = 14
	pauseTextSize = 22
	labelMargin   = 8
)

// ScoreLine draws the plate at the top of the window.
func (c *Canvas) ScoreLine(text string) {
	textSize := scoreTextSize * c.view.Scale
	if c.strip > 0 {
		textSize = float64(c.strip) / 2
	}
	size, look := c.label(text, textSize)
	look.Fill, look.Ink, look.Fade = c.theme.Plate, c.theme.PlateInk, c.theme.PlateFade
	place := rectAt((c.view.Pixels.X-size.X)/2, c.margin(), size.X, size.Y)
	if c.strip > 0 {
		place = centred(rectAt(0, 0, c.view.Pixels.X, c.strip), size.X, size.Y)
	}
	if c.framed { // nothing lies below it to show through
		look = Look{Text: look.Text, TextSize: look.TextSize, Ink: c.theme.Text}
	}
	c.add(place, look)
}

// reserveStrip sets the top of the window aside for the score line.
func (c *Canvas) reserveStrip() (height int) {
	c.strip = c.view.Strip()
	return c.strip
}

// ReserveStrips sets the bottom aside for hints too, and gives the room between.
func (c *Canvas) ReserveStrips() image.Rectangle {
	c.framed = true
	c.reserveStrip()
	return c.view.BetweenStrips()
}

// Text is a line of text that begins at x, in the middle of a row of the window.
func (c *Canvas) Text(text string, x, middle, size int, ink color.RGBA) Shape {
	width := c.font.Width(text, size) + 2 // a letter may lean out of its advance
	return Shape{Rect: rectAt(x, middle-size*3/4, width, size*3/2), Look: Look{Text: text, TextSize: size, Ink: ink}}
}

// Notice draws a warning across the top of the window, below the score line.
func (c *Canvas) Notice(messages ...string) {
	unit := min(c.textUnit(), float64(c.view.Pixels.X)/480)
	textSize, padding := scaled(hintTextSize, unit), scaled(10, unit)
	width, lineHeight := min(c.view.Pixels.X-2*c.margin(), scaled(680, unit)), textSize*3/2
	var lines []string
	for _, message := range messages {
		lines = append(lines, c.wrap(wordsOf(message), " ", textSize, width-2*padding)...)
	}
	if most := max(1, c.view.Pixels.Y/2/lineHeight); len(lines) > most {
		lines = append(lines[:most], "…")
	}
	box := rectAt((c.view.Pixels.X-width)/2, scaled(60, unit), width, len(lines)*lineHeight+2*padding)
	c.add(box, Look{Radius: padding, Fill: c.theme.Surface, Border: scaled(2, unit), Edge: c.theme.Alert})
	for i, line := range lines {
		c.add(rectAt(box.Min.X, box.Min.Y+padding+i*lineHeight, width, lineHeight), Look{Text: line, TextSize: textSize, Ink: c.theme.Text})
	}
}

// Hint draws quiet lines of text along the bottom edge. Its phrases share a
// line where the window has room.
func (c *Canvas) Hint(phrases ...string) { c.Invitation("", phrases...) }

// Invitation is a hint below a line that stands out, unless that is empty.
func (c *Canvas) Invitation(lead string, phrases ...string) {
	textSize := hintTextSize * c.textUnit()
	if c.view.Points().X < 480 {
		textSize *= 0.8
	}
	lines := c.wrap(phrases, "    ", round(textSize), c.view.Pixels.X-2*c.margin()-round(textSize))
	bottom, leadSize := c.view.Pixels.Y-c.margin(), textSize*1.4
	if c.framed {
		if lead != "" { // the strip has room for only one of them
			lines = nil
		}
		count := max(1, len(lines))
		textSize = min(textSize*1.15, float64(c.strip)/1.5/float64(count))
		bottom, leadSize = c.view.Pixels.Y-(c.strip-count*round(textSize)*3/2)/2, textSize
	}
	for _, line := range slices.Backward(lines) {
		bottom = c.lineAbove(bottom, line, textSize, c.theme.Quiet)
	}
	if lead != "" {
		c.lineAbove(bottom, lead, leadSize, c.theme.Accent)
	}
}

// lineAbove centres a line of text above a row of pixels, and returns its top.
func (c *Canvas) lineAbove(bottom int, text string, textSize float64, ink color.RGBA) (top int) {
	size, look := c.label(text, textSize)
	look.Ink = ink
	place := rectAt((c.view.Pixels.X-size.X)/2, bottom-size.Y, size.X, size.Y)
	c.hideBadgeUnder(place)
	c.add(place, look)
	return bottom - size.Y
}

// Status draws a plate at the bottom edge that the board shows through.
func (c *Canvas) Status(text string) {
	textSize := pauseTextSize * c.textUnit()
	if c.framed {
		textSize = min(textSize, float64(c.strip-c.margin())/1.6)
	}
	size, look := c.label(text, textSize)
	look.Fill, look.Ink, look.Fade = c.theme.Surface, c.theme.Text, 90
	look.Border, look.Edge = scaled(1, c.textUnit()), c.theme.Quiet
	place := rectAt((c.view.Pixels.X-size.X)/2, c.view.Pixels.Y-c.margin()-size.Y, size.X, size.Y)
	c.hideBadgeUnder(place)
	c.add(place, look)
}

// Badge draws a quiet word at the right edge, clear of the score line.
func (c *Canvas) Badge(text string) {
	size, look := c.label(text, min(hintTextSize*c.textUnit(), float64(c.view.Pixels.X)/36))
	look.Ink = c.theme.Quiet
	top := c.margin() / 2
	if c.framed {
		top = c.view.Pixels.Y - size.Y
	} else if c.view.Points().X < 560 {
		top += scaled(scoreTextSize*1.7, c.view.Scale)
	}
	c.badge = len(c.shapes)
	c.add(rectAt(c.view.Pixels.X-c.margin()/2-size.X, top, size.X, size.Y), look)
}

// hideBadgeUnder makes way for a hint, where there is no room for both.
func (c *Canvas) hideBadgeUnder(area image.Rectangle) {
	if c.badge > 0 && c.badge < len(c.shapes) && c.shapes[c.badge].Rect.Overlaps(area) {
		c.shapes[c.badge].Text = ""
	}
}

// Banner draws a few large words in the middle of the window.
func (c *Canvas) Banner(text string) { c.BannerIn(c.theme.Accent, text) }

// BannerIn draws them in a colour.
func (c *Canvas) BannerIn(ink color.RGBA, text string) {
	size, look := c.label(text, float64(min(c.view.Pixels.X, c.view.Pixels.Y))/14)
	size.X = max(size.X, size.Y)
	look.Fill, look.Ink, look.Fade = c.theme.Surface, ink, 40
	look.Border, look.Edge = scaled(1, c.textUnit()), c.theme.Outline
	c.add(centred(c.window(), size.X, size.Y), look)
}

// label sizes a rounded plate around a line of text, shrinking the text only
// as far as it must to fit the window.
func (c *Canvas) label(text string, pixels float64) (image.Point, Look) {
	room := c.view.Pixels.Sub(image.Pt(2*c.margin(), 2*c.margin()))
	for textSize := max(1, round(pixels)); ; textSize-- {
		size := image.Pt(c.font.Width(text, textSize)+textSize, textSize*3/2)
		if textSize == 1 || size.X <= room.X && size.Y <= room.Y {
			return size, Look{Radius: textSize * 3 / 8, Text: text, TextSize: textSize}
		}
	}
}

func (c *Canvas) margin() int { return scaled(labelMargin, c.view.cell()/nominalCell) }

func (c *Canvas) textUnit() float64 { return c.view.textUnit() }
