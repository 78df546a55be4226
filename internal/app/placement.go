package app

import (
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	defaultSide = 700 // points
	titleBar    = 32  // points; its real height is not known until it is shown
)

// startingSize is in SDL's units. The default size shrinks to fit a small screen.
func (w *window) startingSize(asked image.Point) image.Point {
	unitsPerPoint := w.pixelsPerPoint() / w.Density()
	units := func(points int) int { return min(MaxSide, max(1, int(math.Round(float64(points)*unitsPerPoint)))) }
	if asked != (image.Point{}) {
		return image.Pt(units(asked.X), units(asked.Y))
	}
	room := w.usableArea()
	return image.Pt(min(units(defaultSide), int(room.W)), min(units(defaultSide), int(room.H)))
}

// usableArea is the part of the screen that the window's inside can take.
func (w *window) usableArea() sdl.Rect {
	room, err := sdl.GetDisplayUsableBounds(w.display())
	if err != nil || room.Empty() {
		return sdl.Rect{W: defaultSide, H: defaultSide}
	}
	if w.desktop.WindowManager {
		room.H -= int32(titleBar * w.desktopScale())
	}
	return room
}

// MaxSide is the longest side that SDL allows a window.
const MaxSide = 16384

func (w *window) display() int {
	index, _ := w.native.GetDisplayIndex()
	return max(0, index)
}

// resize gives the window a size, in the middle of an area.
func (w *window) resize(size image.Point, area sdl.Rect) {
	width, height := int32(size.X), int32(size.Y)
	w.native.SetSize(width, height)
	w.native.SetPosition(area.X+max(0, area.W-width)/2, area.Y+max(0, area.H-height)/2)
}

// screenPoints is the size of the whole screen, or zero if that is unknown.
func (w *window) screenPoints() image.Point {
	bounds, _ := sdl.GetDisplayBounds(w.display())
	pointsPerUnit := w.Density() / w.pixelsPerPoint()
	return image.Pt(int(float64(bounds.W)*pointsPerUnit), int(float64(bounds.H)*pointsPerUnit))
}
