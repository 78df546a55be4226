// Package scene describes what is on screen as a short list of shapes, and finds
// the areas in which two such lists differ. It paints nothing.
package scene

import (
	"image"
	"image/color"
)

// Scene is one whole picture.
type Scene struct {
	Size       image.Point
	Background color.RGBA
	Shapes     []Shape  // from the bottom up
	Preload    *Preload // may be nil

	// Frames of one picture have the same base: the shapes below all that moves.
	base *base
}

// Preload lists shapes that later frames will show, so that their sprites can be made
// ahead of time. Only their styles and sizes matter. It is compared by address.
type Preload struct{ Shapes []Shape }

type base struct{ shapes int }

func newBase(shapes int) *base { return &base{shapes} }

// Shape is a style at a place. Equal shapes paint equal pixels.
type Shape struct {
	Rect image.Rectangle
	Style
	Clip image.Rectangle // if not empty, only the part within it is painted
	Turn Turn            // only for a square shape with a Drawing and no Fill
	// Loose promises that the shape overlaps no other in its run of loose ones,
	// so that they may be painted in any order.
	Loose bool
	// Bare promises that only the background lies under it, so that it needs no blending.
	Bare bool
}

// Visible is the part of a shape that is painted.
func (s *Shape) Visible() image.Rectangle {
	if s.Clip.Empty() {
		return s.Rect
	}
	return s.Rect.Intersect(s.Clip)
}

// inked is the visible part of a shape, without the clear margins of a drawing.
func (s *Shape) inked() image.Rectangle {
	if s.Drawing == nil || s.Fill.A != 0 || s.Edge.A != 0 || s.Text != "" {
		return s.Visible()
	}
	ink := s.Turn.Apply(s.Drawing.bounds(s.Rect.Size()), s.Rect.Dx())
	return ink.Add(s.Rect.Min).Intersect(s.Visible())
}

// Style is a shape's appearance. A zero colour paints nothing; others are opaque.
type Style struct {
	Form   Form
	Radius int // of a Box's corners
	Fill   color.RGBA

	Border int // width, inside the outline
	Edge   color.RGBA

	Drawing *Drawing // over the fill
	Mosaic  *Mosaic  // in place of all else

	Text     string // centred
	TextSize int
	Ink      color.RGBA
	// Counter has the text painted a digit at a time, so that a clock or a score
	// needs no new sprite when it changes. A counter has no fill or border.
	Counter bool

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

// Plain reports whether the style is just a rectangle of one colour.
func (s Style) Plain() bool {
	return s.Form == Box && s.Radius == 0 && s.Border == 0 && s.Text == "" && s.Drawing == nil && s.Mosaic == nil
}
