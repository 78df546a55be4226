// Package scenetest helps tests to look at what has been drawn on a canvas.
package scenetest

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"snake/internal/text/typeface"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
)

// Views lists the smallest window, the usual one, a large one, and one at twice the density.
func Views() []scene.View {
	return []scene.View{
		{Pixels: image.Pt(320, 240), Scale: 1},
		UsualView(),
		{Pixels: image.Pt(1920, 1080), Scale: 1},
		DenseView(),
	}
}

// UsualView is the window that the game opens in.
func UsualView() scene.View { return scene.View{Pixels: image.Pt(700, 700), Scale: 1} }

// DenseView is the usual window on a screen of twice the density.
func DenseView() scene.View { return scene.View{Pixels: image.Pt(1400, 1400), Scale: 2} }

// Begin makes an empty canvas in the default theme.
func Begin(view scene.View) *scene.Canvas {
	c := scene.NewCanvas(typeface.New())
	c.Begin(view, theme.Default())
	return c
}

// Centre is the middle of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// StyleAt is the style of the topmost shape at a point, or the zero style.
func StyleAt(shapes []scene.Shape, at image.Point) scene.Style {
	for _, shape := range slices.Backward(shapes) {
		if !at.In(shape.Rect) {
			continue
		}
		if shape.Mosaic == nil {
			return shape.Style
		}
		tile := shape.Mosaic.Within(scene.RectAt(at.X, at.Y, 1, 1), shape.Rect).Min
		return shape.Mosaic.Tile(tile.X, tile.Y, shape.Rect).Style
	}
	return scene.Style{}
}

// Written finds the shape that holds a text, and fails the test if there is none.
func Written(t *testing.T, c *scene.Canvas, text string) scene.Shape {
	t.Helper()
	i := slices.IndexFunc(c.Scene().Shapes, func(s scene.Shape) bool { return s.Text == text })
	if i < 0 {
		t.Fatalf("%v: %q is not drawn", c.View(), text)
	}
	return c.Scene().Shapes[i]
}

// Filled lists the shapes that are filled with a colour.
func Filled(c *scene.Canvas, fill color.RGBA) (shapes []scene.Shape) {
	for _, shape := range c.Scene().Shapes {
		if shape.Fill == fill {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// WantLegible checks that every text is whole, within an area, large enough to read, and clear of the others.
func WantLegible(t *testing.T, c *scene.Canvas, area image.Rectangle) {
	t.Helper()
	const leastSize = 7
	var earlier []image.Rectangle
	for _, s := range c.Scene().Shapes {
		if s.Text == "" {
			continue
		}
		letters := scene.Centred(s.Rect, c.Font().Width(s.Text, s.TextSize), s.TextSize)
		whole := letters.In(s.Rect) && s.Rect.In(area)
		visible := s.TextSize >= leastSize && s.Ink != color.RGBA{}
		if !whole || !visible || slices.ContainsFunc(earlier, letters.Overlaps) {
			t.Errorf("%v: %q, of size %d at %v, cannot be read in %v", c.View(), s.Text, s.TextSize, s.Rect, area)
		}
		earlier = append(earlier, letters)
	}
}

// Contrast is the ratio that the web accessibility guidelines define.
func Contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}
