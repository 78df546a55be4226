package scene

import (
	"cmp"
	"image"
	"math"
)

// NominalCell is the side of a cell in points, in a window with room for it.
const NominalCell = 42

// View is the inside of the window.
type View struct {
	Pixels   image.Point
	Scale    float64 // pixels in a point
	Zoom     float64 // the factor of the Size setting, which Scale includes; 0 means 1
	ForTouch bool    // rows must stay large enough for a finger
	ForTV    bool    // the screen may be a television, so text is enlarged
	Footer   int     // pixels that a framed board leaves free above the bottom strip
}

// Points is the size in points.
func (v View) Points() image.Point {
	return image.Pt(Round(float64(v.Pixels.X)/v.Scale), Round(float64(v.Pixels.Y)/v.Scale))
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
func (v View) Strip() int {
	if v.Overscan() > 0 {
		return v.Pixels.Y / 15 // The board has already given up the edges.
	}
	return min(Round(52*v.TextUnit()), v.Pixels.Y/9)
}

// Overscan is the height at the top and at the bottom that a television may crop.
func (v View) Overscan() int {
	if !v.ForTV {
		return 0
	}
	return v.SafeArea().Min.Y
}

// TopStrip is the place of the score line above a framed board.
func (v View) TopStrip() image.Rectangle { return RectAt(0, v.Overscan(), v.Pixels.X, v.Strip()) }

// BottomStrip is the place of the hints below a framed board.
func (v View) BottomStrip() image.Rectangle {
	return RectAt(0, v.Pixels.Y-v.Overscan()-v.Strip(), v.Pixels.X, v.Strip())
}

// BetweenStrips is the room for a board that has both.
func (v View) BetweenStrips() image.Rectangle {
	return image.Rect(0, v.TopStrip().Max.Y, v.Pixels.X, v.BottomStrip().Min.Y-v.Footer)
}

// TextWidth is the width that a line of text over a board may have.
func (v View) TextWidth() int {
	if v.Overscan() > 0 {
		return v.SafeArea().Dx()
	}
	return v.Pixels.X - 2*v.Margin()
}

// LeastText is the size of the smallest text round a board, in pixels. Unlike that of a page, it grows only for a
// television, so that the board keeps its room.
func (v View) LeastText() int {
	shorterSide := min(v.Pixels.X, v.Pixels.Y)
	switch {
	case shorterSide < 480:
		return 11
	case shorterSide >= 1080 && v.ForTV:
		return 26
	}
	return 14
}

// TextUnit is the pixels in a point of menus and hints. It grows in a large
// window, which is usually seen from further away.
func (v View) TextUnit() float64 {
	pointsAcross := 800.0 // the shorter side of a large window
	if v.ForTV {
		pointsAcross = 560
	}
	return max(v.Scale, float64(min(v.Pixels.X, v.Pixels.Y))/pointsAcross*math.Sqrt(cmp.Or(v.Zoom, 1)))
}

// SmallText is the size of the smallest text of a page, in pixels:
// 11 in a tiny window, 14 in most, and 26 on a television.
func (v View) SmallText() int {
	shorterSide := float64(min(v.Pixels.X, v.Pixels.Y))
	nearby := min(max(shorterSide/30, 11*v.Scale), 14*v.Scale)
	fromAfar := 26 * min(float64(v.Pixels.X)/1600, float64(v.Pixels.Y)/1080) * math.Sqrt(cmp.Or(v.Zoom, 1))
	return max(1, Round(min(max(nearby, fromAfar), shorterSide/20)))
}

// Ems is the size of the window, counted in the size of its smallest text.
func (v View) Ems() image.Point { return v.Pixels.Div(v.SmallText()) }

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
	return min(NominalCell*v.Scale, float64(min(v.Pixels.X, v.Pixels.Y))/10)
}

// CellUnit is the pixels in a point of the details of a nominal cell.
func (v View) CellUnit() float64 { return v.cell() / NominalCell }

// Margin is the distance in pixels that labels and panels keep from the edges of the window.
func (v View) Margin() int { return Scaled(8, v.CellUnit()) }

// Px converts a length in menus and hints from points to pixels. Lengths shrink in a small window.
func (v View) Px(points float64) int {
	return Scaled(points, min(v.TextUnit(), float64(v.Pixels.X)/460, float64(v.Pixels.Y)/345))
}

// SafeArea is the part of the window that a screen may fill. A window that is wide enough to be a television's
// keeps 5% from each edge, which the television may crop.
func (v View) SafeArea() image.Rectangle {
	const narrowestTelevision = 720
	window := image.Rectangle{Max: v.Pixels}
	if v.Pixels.X < narrowestTelevision || v.Pixels.X <= v.Pixels.Y {
		return window
	}
	return Centred(window, v.Pixels.X*9/10, v.Pixels.Y*9/10)
}
