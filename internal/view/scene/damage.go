package scene

import (
	"image"
	"slices"
)

// mostAreas bounds the cost of many small repaints; beyond it, one large is cheaper.
const mostAreas = 96

// History remembers the last scene, to tell what the next one changes.
type History struct {
	last  Scene
	areas []image.Rectangle
}

// Forget makes the whole of the next scene count as changed.
func (h *History) Forget() { h.last.Size = image.Point{} }

// Damage lists areas that between them hold every pixel in which next differs
// from the scene before it. The list is valid until the next call.
func (h *History) Damage(next *Scene) []image.Rectangle {
	h.areas = h.areas[:0]
	same := 0
	if next.base != nil && next.base == h.last.base {
		same = next.base.shapes
	}
	if next.Size == h.last.Size && next.Background == h.last.Background {
		h.compare(h.last.Shapes[same:], next.Shapes[same:])
	} else {
		h.areas = append(h.areas, image.Rectangle{Max: next.Size})
	}
	if len(h.areas) > mostAreas {
		for _, area := range h.areas[1:] {
			h.areas[0] = h.areas[0].Union(area)
		}
		h.areas = h.areas[:1]
	}
	h.last = Scene{Size: next.Size, Background: next.Background, Shapes: h.last.Shapes[:same], base: next.base}
	h.last.Shapes = append(h.last.Shapes, next.Shapes[same:]...)
	return h.areas
}

// compare marks all but the shapes that both lists hold in the same order.
// If only the clip of a shape has changed, it marks only what came or went.
func (h *History) compare(last, next []Shape) {
	// From one frame to the next, most of the bottom and the top are the same.
	for len(last) > 0 && len(next) > 0 && last[0] == next[0] {
		last = last[1:]
		next = next[1:]
	}
	for len(last) > 0 && len(next) > 0 && last[len(last)-1] == next[len(next)-1] {
		last = last[:len(last)-1]
		next = next[:len(next)-1]
	}
	from := 0 // the first of last that may still be matched
	for i := range next {
		match := find(last[from:], next[i:])
		if match < 0 {
			h.markAll(next[i:i+1], last, next)
			continue
		}
		h.markAll(last[from:from+match], last, next)
		h.markDifference(last[from+match].inked(), next[i].inked())
		from += match + 1
	}
	h.markAll(last[from:], last, next)
}

// find is the index of the first of the wanted shapes, or -1. A shape that it
// misses is only painted again, so it does not look far. It skips many shapes
// only if two in a row match, since a single one has more likely changed layers.
func find(shapes, wanted []Shape) int {
	const (
		reach  = 64
		nearby = 2
	)
	for i := range shapes[:min(len(shapes), reach)] {
		if !alike(&shapes[i], &wanted[0]) {
			continue
		}
		if i <= nearby || i+1 < len(shapes) && len(wanted) > 1 && alike(&shapes[i+1], &wanted[1]) {
			return i
		}
	}
	return -1
}

// alike reports whether two shapes paint the same pixels wherever both are visible.
func alike(a, b *Shape) bool {
	return a.Rect == b.Rect && a.Turn == b.Turn && a.Bare == b.Bare && a.Style == b.Style
}

// markAll marks some shapes that have no match in order. It spares a loose drawing that has only changed
// layers, with nothing to pass on the way. Two pieces of every snake do that at each step.
func (h *History) markAll(shapes, last, next []Shape) {
	for i := range shapes {
		s := &shapes[i]
		spared := s.Loose && s.Drawing != nil && liesAlone(s, next) && liesAlone(s, last)
		if !spared {
			h.mark(s.inked())
		}
	}
}

// liesAlone reports whether a list has a shape, and no other that overlaps it.
func liesAlone(s *Shape, shapes []Shape) (found bool) {
	area := s.Visible()
	for i := range shapes {
		other := &shapes[i]
		if !other.Rect.Overlaps(area) || !other.Visible().Overlaps(area) {
			continue
		}
		if found || *other != *s {
			return false
		}
		found = true
	}
	return found
}

// markDifference marks the pixels that lie in only one of two areas.
func (h *History) markDifference(a, b image.Rectangle) {
	if a == b {
		return
	}
	both := a.Intersect(b)
	for _, r := range [2]image.Rectangle{a, b} {
		if both.Empty() {
			h.mark(r)
			continue
		}
		h.mark(image.Rect(r.Min.X, r.Min.Y, r.Max.X, both.Min.Y))
		h.mark(image.Rect(r.Min.X, both.Max.Y, r.Max.X, r.Max.Y))
		h.mark(image.Rect(r.Min.X, both.Min.Y, both.Min.X, both.Max.Y))
		h.mark(image.Rect(both.Max.X, both.Min.Y, r.Max.X, both.Max.Y))
	}
}

// mark adds an area. It joins the area to others where that wastes little, so
// a straight run of snake becomes one rectangle.
func (h *History) mark(r image.Rectangle) {
	if r.Empty() {
		return
	}
	r = r.Intersect(image.Rectangle{Max: h.last.Size})
	for i := len(h.areas) - 1; i >= max(0, len(h.areas)-mostAreas); i-- {
		if worthJoining(h.areas[i], r) {
			r = r.Union(h.areas[i])
			h.areas = slices.Delete(h.areas, i, i+1)
			i = len(h.areas) // the larger area may now join one that it did not before
		}
	}
	if !r.Empty() {
		h.areas = append(h.areas, r)
	}
}

func worthJoining(a, b image.Rectangle) bool {
	const areaCost = 600 // about how many pixels can be painted in the time that one more area takes
	pixels := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	return pixels(a.Union(b)) <= pixels(a)+pixels(b)+min(pixels(a), pixels(b))/4+areaCost
}
