package scene

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"snake/internal/text/typeface"
)

// views is the smallest window, the usual one, a large one, and one at twice the density.
func views() []View {
	return []View{{Pixels: image.Pt(320, 240), Scale: 1}, usualView(), {Pixels: image.Pt(1920, 1080), Scale: 1}, {Pixels: image.Pt(1400, 1400), Scale: 2}}
}

func usualView() View { return View{Pixels: image.Pt(700, 700), Scale: 1} }

func begin(view View) *Canvas {
	c := NewCanvas(typeface.New())
	c.Begin(view, DefaultTheme())
	return c
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// lookAt is the look of the topmost shape at a point, or none.
func lookAt(shapes []Shape, at image.Point) Look {
	for _, shape := range slices.Backward(shapes) {
		if m := shape.Mosaic; m != nil && at.In(shape.Rect) {
			tile := m.Within(rectAt(at.X, at.Y, 1, 1), shape.Rect).Min
			return m.Tile(tile.X, tile.Y, shape.Rect).Look
		}
		if at.In(shape.Rect) {
			return shape.Look
		}
	}
	return Look{}
}

// written is the shape that holds a text.
func written(t *testing.T, c *Canvas, text string) Shape {
	t.Helper()
	i := slices.IndexFunc(c.Scene().Shapes, func(s Shape) bool { return s.Text == text })
	if i < 0 {
		t.Fatalf("%v: %q is not drawn", c.view, text)
	}
	return c.Scene().Shapes[i]
}

func filled(c *Canvas, fill color.RGBA) (shapes []Shape) {
	for _, shape := range c.Scene().Shapes {
		if shape.Fill == fill {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// wantLegible wants every text to be whole, within an area, large enough to
// read, and clear of the others.
func wantLegible(t *testing.T, c *Canvas, area image.Rectangle) {
	t.Helper()
	const leastSize = 7
	texts := slices.DeleteFunc(slices.Clone(c.Scene().Shapes), func(s Shape) bool { return s.Text == "" })
	var letters []image.Rectangle
	for _, s := range texts {
		box := centred(s.Rect, c.font.Width(s.Text, s.TextSize), s.TextSize)
		if !box.In(s.Rect) || !s.Rect.In(area) || s.TextSize < leastSize || s.Ink == (color.RGBA{}) || slices.ContainsFunc(letters, box.Overlaps) {
			t.Errorf("%v: %q, of size %d at %v, cannot be read in %v", c.view, s.Text, s.TextSize, s.Rect, area)
		}
		letters = append(letters, box)
	}
}
