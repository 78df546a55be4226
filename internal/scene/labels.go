package scene

import "image"

// Sizes in points.
const (
	scoreTextSize = 28
	hintTextSize  = 15
	pauseTextSize = 22
	labelMargin   = 8
)

// ScoreLine draws the plate at the top of the window.
func (c *Canvas) ScoreLine(text string) {
	size, look := c.label(text, scoreTextSize*c.view.Scale)
	look.Fill, look.Ink, look.Fade = c.theme.Plate, c.theme.PlateInk, c.theme.PlateFade
	c.add(rectAt((c.view.Pixels.X-size.X)/2, c.margin(), size.X, size.Y), look)
}

// Hint draws quiet lines of text along the bottom edge. Its phrases share a
// line where the window has room.
func (c *Canvas) Hint(phrases ...string) {
	textSize := hintTextSize * c.textUnit()
	if c.view.Points().X < 480 {
		textSize *= 0.75
	}
	lines := c.wrap(phrases, "     ", round(textSize), c.view.Pixels.X-2*c.margin()-round(textSize))
	bottom := c.view.Pixels.Y - c.margin()
	for i, line := range lines {
		size, look := c.label(line, textSize)
		look.Ink = c.theme.Quiet
		c.add(rectAt((c.view.Pixels.X-size.X)/2, bottom-(len(lines)-i)*size.Y, size.X, size.Y), look)
	}
}

// Status draws a plate at the bottom edge that the board shows through.
func (c *Canvas) Status(text string) {
	size, look := c.label(text, pauseTextSize*c.textUnit())
	look.Fill, look.Ink, look.Fade = c.theme.Surface, c.theme.Text, 90
	look.Border, look.Edge = scaled(1, c.textUnit()), c.theme.Quiet
	c.add(rectAt((c.view.Pixels.X-size.X)/2, c.view.Pixels.Y-c.margin()-size.Y, size.X, size.Y), look)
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

// textUnit is the pixels in a point of menus and hints. It grows in a large
// window, which is usually seen from further away.
func (c *Canvas) textUnit() float64 {
	return max(c.view.Scale, float64(min(c.view.Pixels.X, c.view.Pixels.Y))/800)
}

// wrap joins words into lines no wider than width, where a word allows it.
func (c *Canvas) wrap(words []string, gap string, textSize, width int) (lines []string) {
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && c.font.Width(lines[last]+gap+word, textSize) <= width {
			lines[last] += gap + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
