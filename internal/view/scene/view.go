package scene

import (
	"cmp"
	"image"
	"math"
)

// nominalCell is the side of a cell in points, in a window with room for it.
const nominalCell = 42

// View is the inside of the window.
type View struct {
	Pixels image.Point
	Scale  float64 // pixels in a point
	Zoom   float64 // how much of that scale the player has asked for; 0 for none
	Roomy  bool    // rows must stay large enough for a finger
}

// Points is the size in points.
func (v View) Points() image.Point {
	return image.Pt(round(float64(v.Pixels.X)/v.Scale), round(float64(v.Pixels.Y)/v.Scale))
}

// Grid is how many cells the window holds: at least ten each way.
func (v View) Grid() (columns, rows int) {
	count := func(pixels int) int {
		// The nudge keeps an exact fit from rounding down.
		return int(float64(pixels)/v.cell() + 1e-9)
	}
	return count(v.Pixels.X), count(v.Pixels.Y)
}

// Strip is the height of a strip for text above or below a board.
func (v View) Strip() int { return min(round(52*v.textUnit()), v.Pixels.Y/9) }

// BetweenStrips is the room for a board that has both.
func (v View) BetweenStrips() image.Rectangle {
	return image.Rect(0, v.Strip(), v.Pixels.X, v.Pixels.Y-v.Strip())
}

// textUnit is the pixels in a point of menus and hints. It grows in a large
// window, which is usually seen from further away.
func (v View) textUnit() float64 {
	return max(v.Scale, float64(min(v.Pixels.X, v.Pixels.Y))/800*math.Sqrt(cmp.Or(v.Zoom, 1)))
}

// Zoomed is the view with its points so many per cent of their usual size.
func (v View) Zoomed(percent int) View {
	if percent != 100 {
		v.Zoom = float64(percent) / 100
		v.Scale *= v.Zoom
	}
	return v
}

// cell is the nominal cell in pixels.
func (v View) cell() float64 {
	return min(nominalCell*v.Scale, float64(min(v.Pixels.X, v.Pixels.Y))/10)
}

func round(f float64) int { return int(math.Round(f)) }

// scaled is a length in points at some pixels per point, and never vanishes.
func scaled(points, unit float64) int { return max(1, round(points*unit)) }

func rectAt(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// centred is a rectangle of that size in the middle of area.
func centred(area image.Rectangle, width, height int) image.Rectangle {
	return rectAt(area.Min.X+(area.Dx()-width)/2, area.Min.Y+(area.Dy()-height)/2, width, height)
}
