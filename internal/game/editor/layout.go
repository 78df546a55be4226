package editor

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// These sizes are in points.
const (
	leastCell   = 12 // below this, the draft scrolls
	largestCell = 72
	arrowWidth  = 34 // of the margin that holds an arrow to scroll by
)

// Layout is where a draft's cells are in a window. The screen draws and points by it.
type Layout struct {
	Cells image.Rectangle // the columns and rows in view
	Area  image.Rectangle // where they are

	room image.Rectangle // the space for Area and the scroll arrows round it
	size image.Point     // of the whole draft, in cells
}

// LayOut fits a draft of some size in some room. A draft that does not fit is scrolled, to have a given cell as
// near to the top left corner as it can be.
func LayOut(view scene.View, room image.Rectangle, size, corner image.Point) Layout {
	side := min(room.Dx()/size.X, room.Dy()/size.Y, view.Px(largestCell))
	shown := size
	if side < view.Px(leastCell) {
		side = view.Px(1.75 * leastCell)
		inner := room.Inset(view.Px(arrowWidth))
		shown.X = min(size.X, max(1, inner.Dx()/side))
		shown.Y = min(size.Y, max(1, inner.Dy()/side))
	}
	corner.X = min(max(corner.X, 0), size.X-shown.X)
	corner.Y = min(max(corner.Y, 0), size.Y-shown.Y)
	return Layout{
		Cells: image.Rectangle{corner, corner.Add(shown)}, Area: scene.Centred(room, shown.X*side, shown.Y*side),
		room: room, size: size,
	}
}

// CanScroll reports whether some of the draft is out of view on one side.
func (l Layout) CanScroll(d world.Dir) bool {
	return l.Cells.Add(image.Point(world.Cell{}.Toward(d))).In(image.Rectangle{Max: l.size})
}

// CellAt is the cell in view that is nearest to a pixel.
func (l Layout) CellAt(at image.Point) world.Cell {
	side := l.Area.Dx() / l.Cells.Dx()
	cell := at.Sub(l.Area.Min).Div(side).Add(l.Cells.Min)
	return world.Cell{
		X: min(max(cell.X, l.Cells.Min.X), l.Cells.Max.X-1),
		Y: min(max(cell.Y, l.Cells.Min.Y), l.Cells.Max.Y-1),
	}
}

// CornerFor scrolls no further than it must to have a cell in view.
func (l Layout) CornerFor(c world.Cell) image.Point {
	return image.Point{
		X: min(max(l.Cells.Min.X, c.X+1-l.Cells.Dx()), c.X),
		Y: min(max(l.Cells.Min.Y, c.Y+1-l.Cells.Dy()), c.Y),
	}
}

// Scrolled is the corner after scrolling by half a view.
func (l Layout) Scrolled(d world.Dir) image.Point {
	way := world.Cell{}.Toward(d)
	return l.Cells.Min.Add(image.Pt(way.X*(l.Cells.Dx()+1)/2, way.Y*(l.Cells.Dy()+1)/2))
}

// Margin is the room beside the cells, on one side.
func (l Layout) Margin(d world.Dir) image.Rectangle {
	const gap = 2
	area, room := l.Area, l.room
	return [...]image.Rectangle{
		world.North: image.Rect(area.Min.X, room.Min.Y, area.Max.X, area.Min.Y-gap),
		world.East:  image.Rect(area.Max.X+gap, area.Min.Y, room.Max.X, area.Max.Y),
		world.South: image.Rect(area.Min.X, area.Max.Y+gap, area.Max.X, room.Max.Y),
		world.West:  image.Rect(room.Min.X, area.Min.Y, area.Min.X-gap, area.Max.Y),
	}[d]
}
