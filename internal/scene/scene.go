// Package scene says what is on screen, as a short list of shapes. It lays
// things out in pixels and chooses their colours, but paints nothing.
package scene

import (
	"image"
	"image/color"
)

// Scene is one whole picture.
type Scene struct {
	Size       image.Point
	Background color.RGBA
	Shapes     []Shape // from the bottom up
}

// Shape is a look at a place. Equal shapes paint equal pixels.
type Shape struct {
	Rect image.Rectangle
	Look
	// Tile promises that only the background lies under the shape. So a run of
	// tiles may be painted in any order, and without blending.
	Tile bool
}

// Look is a shape's appearance. A zero colour paints nothing; others are opaque.
type Look struct {
	Form   Form
	Radius int // of a Box's corners
	Fill   color.RGBA

	Border int // width, inside the outline
	Edge   color.RGBA

	Text     string // centred
	TextSize int
	Ink      color.RGBA

	Fade uint8 // how much of what lies below shows through it all, out of 255
}

// Form is an outline that fills a shape's rectangle.
type Form uint8

// The forms.
const (
	Box Form = iota
	Disc
	Diamond
)

// Plain reports whether the look is just a rectangle of one colour.
func (l Look) Plain() bool {
	return l.Form == Box && l.Radius == 0 && l.Border == 0 && l.Text == ""
}
