package kit

import (
	"image"
	"image/color"
	"strings"

	"snake/internal/view/scene"
)

// Text is words that wrap. An empty text takes no room.
type Text struct {
	Words  string
	Size   Size
	Ink    Ink
	Colour color.RGBA // in place of the ink, as for a player's name
	Align  Align
	// MostLines cuts a longer text short with an ellipsis. It is only for a player's own text, which has no limit.
	MostLines int
	// OneLine asks for the width of the whole text, so that a row reflows before the text wraps.
	OneLine bool
}

// Ink is the part that a text plays, which the theme turns into a colour.
type Ink uint8

// The inks.
const (
	Plain Ink = iota
	Quiet
	Accent
	Alert
)

// Align is where the lines of a text lie in its width.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Label is a plain text.
func Label(words string) Text { return Text{Words: words} }

// Detail is a small, quiet text that goes with a label.
func Detail(words string) Text { return Text{Words: words, Size: Small, Ink: Quiet} }

// Note is centred prose.
func Note(words string) Text { return Text{Words: words, Align: Centre} }

// Centred is the text in the middle of its width.
func (t Text) Centred() Text {
	t.Align = Centre
	return t
}

func (t Text) width(m *Metrics) int {
	// These lengths count in the text's own size. Chinese has no spaces, so its "word" is a whole sentence.
	const shortLine, longestWord = 8, 12
	if t.Words == "" {
		return 0
	}
	size := m.Pixels(t.Size)
	width := m.Font.Width(t.Words, size)
	if !t.OneLine && width > shortLine*size {
		width = shortLine * size
		for word := range strings.SplitSeq(t.Words, " ") {
			width = max(width, min(m.Font.Width(word, size), longestWord*size))
		}
	}
	return width + 2*scene.Overhang
}

func (t Text) height(m *Metrics, width int) span {
	return exactly(len(t.lines(m, width)) * m.lineHeight(t.Size))
}

func (t Text) lines(m *Metrics, width int) []string {
	size := m.Pixels(t.Size)
	width -= 2 * scene.Overhang
	switch {
	case t.Words == "":
		return nil
	case m.Font.Width(t.Words, size) <= width:
		return []string{t.Words}
	}
	lines := m.Font.Wrap(t.Words, size, width)
	if t.MostLines == 0 || len(lines) <= t.MostLines {
		return lines
	}
	last := t.MostLines - 1
	letters := []rune(lines[last] + " " + lines[last+1])
	for len(letters) > 0 && m.Font.Width(string(letters)+"…", size) > width {
		letters = letters[:len(letters)-1]
	}
	return append(lines[:last], string(letters)+"…")
}

func (t Text) place(l *Layout, area image.Rectangle) {
	lines := t.lines(l.Metrics, area.Dx())
	size := l.Pixels(t.Size)
	lineHeight := l.lineHeight(t.Size)
	onAccent := l.onAccent
	block := scene.Centred(area, area.Dx(), len(lines)*lineHeight)
	l.paint(block, func(c *scene.Canvas, block image.Rectangle) {
		ink := t.colour(c, onAccent)
		for i, line := range lines {
			shape := c.Text(line, block.Min.X, block.Min.Y+i*lineHeight+lineHeight/2, size, ink)
			spare := block.Dx() - shape.Rect.Dx()
			shape.Rect = shape.Rect.Add(image.Pt(spare*int(t.Align)/2, 0))
			c.Add(shape)
		}
	})
}

func (t Text) colour(c *scene.Canvas, onAccent bool) color.RGBA {
	colours := c.Theme()
	switch {
	case onAccent:
		return colours.AccentInk
	case t.Colour.A != 0:
		return t.Colour
	}
	inks := [...]color.RGBA{Plain: colours.Text, Quiet: colours.Quiet, Accent: colours.Accent, Alert: colours.Alert}
	return inks[t.Ink]
}
