package widget

import (
	"image"
	"math"
)

// Neighbour finds where a cursor goes from one of some rectangles, in a direction such as (0, 1).
// Past the last rectangle in that direction, the cursor comes back in at the other side.
func Neighbour(rects []image.Rectangle, from int, way image.Point) int {
	if next, found := nearest(rects, rects[from], way); found {
		return next
	}
	var all image.Rectangle
	for _, rect := range rects {
		all = all.Union(rect)
	}
	wrapped := rects[from].Sub(image.Pt(way.X*all.Dx(), way.Y*all.Dy()))
	next, _ := nearest(rects, wrapped, way)
	return next
}

// nearest prefers a rectangle that is straight ahead to one that is nearer but off to the side.
func nearest(rects []image.Rectangle, from image.Rectangle, way image.Point) (index int, found bool) {
	least := math.MaxInt
	for i, rect := range rects {
		ahead, aside, offCentre := distances(from, rect, way)
		// Left and Right stay in their row.
		if ahead < 0 || way.X != 0 && aside > 0 {
			continue
		}
		if cost := 64*ahead + 16*aside + offCentre; cost < least {
			least = cost
			index = i
		}
	}
	return index, least < math.MaxInt
}

// distances measures the gap between two rectangles along a direction and across it,
// and how far their middles are apart across it.
func distances(from, to image.Rectangle, way image.Point) (ahead, aside, offCentre int) {
	if way.Y != 0 {
		return distances(transposed(from), transposed(to), image.Pt(way.Y, 0))
	}
	ahead = to.Min.X - from.Max.X
	if way.X < 0 {
		ahead = from.Min.X - to.Max.X
	}
	aside = max(0, to.Min.Y-from.Max.Y+1, from.Min.Y-to.Max.Y+1)
	apart := (to.Min.Y + to.Max.Y - from.Min.Y - from.Max.Y) / 2
	return ahead, aside, max(apart, -apart)
}

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}
