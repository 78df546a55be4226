package scene

import "image"

// mostAreas bounds the cost of many small repaints; beyond it, one large is cheaper.
const mostAreas = 96

// History remembers the last scene, to tell what the next one changes.
type History struct {
	last    Scene
	indexOf map[Shape]int // in last.Shapes
	kept    []bool
	areas   []image.Rectangle
}

// Forget makes the whole of the next scene count as changed.
func (h *History) Forget() { h.last.Size = image.Point{} }

// Damage lists areas that between them hold every pixel in which next differs
// from the scene before it. The list is valid until the next call.
func (h *History) Damage(next *Scene) []image.Rectangle {
	h.areas = h.areas[:0]
	if next.Size == h.last.Size && next.Background == h.last.Background {
		h.compare(next.Shapes)
	} else {
		h.areas = append(h.areas, image.Rectangle{Max: next.Size})
	}
	if len(h.areas) > mostAreas {
		for _, area := range h.areas[1:] {
			h.areas[0] = h.areas[0].Union(area)
		}
		h.areas = h.areas[:1]
	}
	h.last = Scene{next.Size, next.Background, append(h.last.Shapes[:0], next.Shapes...)}
	return h.areas
}

// compare marks all but the shapes that both lists hold in the same order.
func (h *History) compare(next []Shape) {
	if h.indexOf == nil {
		h.indexOf = map[Shape]int{}
	}
	clear(h.indexOf)
	h.kept = h.kept[:0]
	for i, shape := range h.last.Shapes {
		h.indexOf[shape] = i
		h.kept = append(h.kept, false)
	}
	latest := -1
	for _, shape := range next {
		if i, found := h.indexOf[shape]; found && i > latest {
			h.kept[i], latest = true, i
		} else {
			h.mark(shape.Rect)
		}
	}
	for i, kept := range h.kept {
		if !kept {
			h.mark(h.last.Shapes[i].Rect)
		}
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
