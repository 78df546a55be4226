package scene

import (
	"image/color"
	"strings"

	"snake/internal/text/typeface"
)

// Counter is like Text, for a text whose numbers keep changing.
func (c *Canvas) Counter(text string, x, middle, size int, ink color.RGBA) Shape {
	return Shape{
		Rect:  RectAt(x, middle-size*3/4, CounterWidth(c.font, text, size)+2*Overhang, size*3/2),
		Style: Style{Text: text, TextSize: size, Ink: ink, Counter: true},
	}
}

// CounterWidth is the width of a counter's pieces, side by side.
func CounterWidth(font *typeface.Font, text string, size int) (width int) {
	for text != "" {
		var piece string
		piece, text = CutCounter(text)
		width += font.Width(piece, size)
	}
	return width
}

// CutCounter splits off the first piece of a counter: one digit, or all that comes before the first digit.
func CutCounter(text string) (piece, rest string) {
	end := strings.IndexAny(text, "0123456789")
	if end < 0 {
		return text, ""
	}
	end = max(1, end)
	return text[:end], text[end:]
}
