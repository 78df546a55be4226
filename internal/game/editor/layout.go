package editor

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Layout is where the parts of the editor are in a window. Drawing and the pointer both go by it.
type Layout struct {
	Toolbar, Status, Hints image.Rectangle

	Cells image.Rectangle // the columns and rows in view
	Area  image.Rectangle // where they are
	room  image.Rectangle
}

// Sizes in points.
const (
	toolbarHeight = 54
	lineHeight    = 26
	leastCell     = 14 // below which the drawing scrolls
	largestCell   = 64
	panWidth      = 34
)

// LayOut fits a drawing of some size in a view, scrolled as near to a corner cell as it can be.
func LayOut(view scene.View, size, corner image.Point) Layout {
	window, line := image.Rectangle{Max: view.Pixels}, max(view.Px(lineHeight), widget.TwoLines)
	l := Layout{
		Toolbar: image.Rect(0, 0, window.Max.X, view.Px(toolbarHeight)),
		Status:  image.Rect(0, window.Max.Y-2*line, window.Max.X, window.Max.Y-line),
		Hints:   image.Rect(0, window.Max.Y-line, window.Max.X, window.Max.Y),
	}
	l.room = image.Rect(0, l.Toolbar.Max.Y, window.Max.X, l.Status.Min.Y).Inset(view.Px(4))
	side := min(l.room.Dx()/size.X, l.room.Dy()/size.Y, view.Px(largestCell))
	shown := size
	if side < view.Px(leastCell) {
		side = view.Px(1.5 * leastCell)
		inner := l.room.Inset(view.Px(panWidth))
		shown = image.Pt(min(size.X, max(1, inner.Dx()/side)), min(size.Y, max(1, inner.Dy()/side)))
	}
	corner = image.Pt(min(max(corner.X, 0), size.X-shown.X), min(max(corner.Y, 0), size.Y-shown.Y))
	l.Cells = image.Rectangle{corner, corner.Add(shown)}
	at := l.room.Min.Add(l.room.Size().Sub(shown.Mul(side)).Div(2))
	l.Area = image.Rectangle{at, at.Add(shown.Mul(side))}
	return l
}

// CellAt is the cell in view that is nearest to a pixel.
func (l Layout) CellAt(at image.Point) world.Cell {
	cell := at.Sub(l.Area.Min).Div(l.Area.Dx() / l.Cells.Dx()).Add(l.Cells.Min)
	return world.Cell{X: min(max(cell.X, l.Cells.Min.X), l.Cells.Max.X-1), Y: min(max(cell.Y, l.Cells.Min.Y), l.Cells.Max.Y-1)}
}

// CornerFor scrolls no further than it must to have a cell in view.
func (l Layout) CornerFor(c world.Cell) image.Point {
	return image.Pt(min(max(l.Cells.Min.X, c.X+1-l.Cells.Dx()), c.X), min(max(l.Cells.Min.Y, c.Y+1-l.Cells.Dy()), c.Y))
}

// Panned is the corner after scrolling by half a view.
func (l Layout) Panned(d world.Dir) image.Point {
	way := world.Cell{}.Toward(d)
	return l.Cells.Min.Add(image.Pt(way.X*(l.Cells.Dx()+1)/2, way.Y*(l.Cells.Dy()+1)/2))
}

// Margin is the room beside the drawing, on one side.
func (l Layout) Margin(d world.Dir) image.Rectangle {
	a, r := l.Area, l.room
	return [...]image.Rectangle{
		world.North: image.Rect(a.Min.X, r.Min.Y, a.Max.X, a.Min.Y-2),
		world.East:  image.Rect(a.Max.X+2, a.Min.Y, r.Max.X, a.Max.Y),
		world.South: image.Rect(a.Min.X, a.Max.Y+2, a.Max.X, r.Max.Y),
		world.West:  image.Rect(r.Min.X, a.Min.Y, a.Min.X-2, a.Max.Y),
	}[d]
}

// Button is one of so many in the toolbar.
func (l Layout) Button(index, count int) image.Rectangle {
	width := min(l.Toolbar.Dx()/count, l.Toolbar.Dy()*5/4)
	left := (l.Toolbar.Dx()-width*count)/2 + index*width
	return image.Rect(left, 0, left+width, l.Toolbar.Max.Y).Inset(max(1, l.Toolbar.Dy()/18))
}
