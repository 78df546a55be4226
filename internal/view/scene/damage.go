package scene

import "image"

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
	shapes := append(h.last.Shapes[:same], next.Shapes[same:]...)
	h.last = Scene{Size: next.Size, Background: next.Background, Shapes: shapes, base: next.base}
	return h.areas
}

// compare marks all but the shapes that both lists hold in the same order.
func (h *History) compare(last, next []Shape) {
	// From one frame to the next, most of the bottom and the top are the same.
	for len(last) > 0 && len(next) > 0 && last[0] == next[0] {
		last, next = last[1:], next[1:]
	}
	for len(last) > 0 && len(next) > 0 && last[len(last)-1] == next[len(next)-1] {
		last, next = last[:len(last)-1], next[:len(next)-1]
	}
	from := 0 // the first of last that may still be matched
	for i := range next {
		match := find(last[from:], next[i:])
		if match < 0 {
			h.mark(next[i].Visible())
			continue
		}
		h.markAll(last[from : from+match])
		from += match + 1
	}
	h.markAll(last[from:])
}

// find is where the first of the wanted shapes is, or -1. One that it misses is
// merely painted again, so it looks only so far, and passes over other shapes
// only for two in a row: a single one has more likely changed layers.
func find(shapes, wanted []Shape) int {
	const reach, nearby = 64, 2
	for i := range shapes[:min(len(shapes), reach)] {
		if shapes[i].Rect != wanted[0].Rect || shapes[i] != wanted[0] {
			continue
		}
		if i <= nearby || i+1 < len(shapes) && len(wanted) > 1 && shapes[i+1] == wanted[1] {
			return i
		}
	}
	return -1
}

func (h *History) markAll(shapes []Shape) {
	for i := range shapes {
		h.mark(shapes[i].Visible())
	}
}

// mark adds an area, joining it to another where that wastes little: a
// straight run of snake becomes one rectangle.
func (h *History) mark(r image.Rectangle) {
	r = r.Intersect(image.Rectangle{Max: h.last.Size})
	if r.Empty() {
		return
	}
	pixels := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i := len(h.areas) - 1; i >= max(0, len(h.areas)-mostAreas); i-- {
		if union := h.areas[i].Union(r); pixels(union) <= pixels(h.areas[i])+pixels(r)*5/4 {
			h.areas[i] = union
			return
		}
	}
	h.areas = append(h.areas, r)
}
