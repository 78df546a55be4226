package kit

import (
	"image"
	"math"
	"slices"
)

// Cursor is the player's place on a page. Its zero value is the start.
type Cursor struct {
	ID     string // of the control in focus
	index  int    // of that control, which stands in for the ID if the control goes or changes its name
	scroll int    // in pixels
	loose  bool   // the player has scrolled, so the page no longer follows the focus
}

// On is the cursor with the focus on another control.
func (c Cursor) On(id string) Cursor { return Cursor{ID: id, index: c.index, scroll: c.scroll} }

// findFocus puts the cursor on a control that is there. At the start, that is the first below the tabs.
func (l *Layout) findFocus() {
	if len(l.Controls) == 0 {
		return
	}
	index := slices.IndexFunc(l.Controls, func(c Placed) bool { return c.ID == l.Cursor.ID })
	if index < 0 {
		index = l.Cursor.index
		if l.Controls[0].ID == TabsID {
			index = max(index, 1)
		}
	}
	l.Cursor.index = min(index, len(l.Controls)-1)
	l.Cursor.ID = l.Controls[l.Cursor.index].ID
}

// Focus is the control in focus. On a page with no controls, it is one that does nothing.
func (l *Layout) Focus() Placed {
	if len(l.Controls) == 0 {
		return Placed{Control: &Control{}}
	}
	return l.Controls[l.Cursor.index]
}

// Hovered is the cursor after the mouse has come to a point. The page keeps still under the mouse.
func (l *Layout) Hovered(at image.Point) Cursor {
	index := l.indexAt(at)
	if index < 0 {
		return l.Cursor
	}
	return Cursor{ID: l.Controls[index].ID, index: index, scroll: l.Cursor.scroll, loose: true}
}

// Moved is the cursor after a step in a direction such as (0, 1). Past the last control, it first scrolls through
// any text that is left, and then comes back in at the other side.
func (l *Layout) Moved(way image.Point) Cursor {
	_, hasNext := l.nearest(l.Focus().unscrolled, way)
	if scrolled := l.Scrolled(way.Y * l.viewport.Dy() / 2); !hasNext && scrolled.scroll != l.Cursor.scroll {
		return scrolled
	}
	if len(l.Controls) == 0 {
		return l.Cursor
	}
	next := l.Neighbour(l.Cursor.index, way)
	return Cursor{ID: l.Controls[next].ID, index: next, scroll: l.Cursor.scroll}
}

// Neighbour is the index of the control that lies in a direction from another, round the edges of the page.
func (l *Layout) Neighbour(index int, way image.Point) int {
	from := l.Controls[index].unscrolled
	if next, found := l.nearest(from, way); found {
		return next
	}
	if l.hasEdges && way.X != 0 {
		return index
	}
	var all image.Rectangle
	for _, c := range l.Controls {
		all = all.Union(c.unscrolled)
	}
	next, _ := l.nearest(from.Sub(image.Pt(way.X*all.Dx(), way.Y*all.Dy())), way)
	return next
}

// TurnsTab reports whether a step in a direction leads off the edge of the page, to the next tab.
func (l *Layout) TurnsTab(way image.Point) bool {
	return l.hasEdges && way.X != 0 && l.Neighbour(l.Cursor.index, way) == l.Cursor.index
}

// nearest prefers a control that is straight ahead to one that is nearer but off to the side.
func (l *Layout) nearest(from image.Rectangle, way image.Point) (index int, found bool) {
	const offToTheSide = 1 << 28
	least := math.MaxInt
	for i, c := range l.Controls {
		ahead, aside, offset := distances(from, c.unscrolled, way)
		if ahead < 0 {
			continue
		}
		cost := 64*ahead + offset
		if aside {
			cost = offToTheSide + ahead + offset
		}
		if cost < least {
			least = cost
			index = i
		}
	}
	return index, least < math.MaxInt
}

// distances measures the gap between two rectangles along a direction. It also tells whether they miss each other
// across that direction, and how far apart their first edges are there.
func distances(from, to image.Rectangle, way image.Point) (ahead int, aside bool, offset int) {
	if way.Y != 0 {
		return distances(transposed(from), transposed(to), image.Pt(way.Y, 0))
	}
	ahead = to.Min.X - from.Max.X
	if way.X < 0 {
		ahead = from.Min.X - to.Max.X
	}
	aside = to.Min.Y >= from.Max.Y || from.Min.Y >= to.Max.Y
	return ahead, aside, max(to.Min.Y-from.Min.Y, from.Min.Y-to.Min.Y)
}

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}
