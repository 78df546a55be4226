package editor

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// These sizes are in points.
const (
	buttonSide  = 48
	lineHeight  = 26
	leastCell   = 14 // below this, the draft scrolls
	largestCell = 72
	arrowWidth  = 34 // of a button that scrolls
)

// Layout is where the parts of the editor are in a window. The screen draws and points by it.
type Layout struct {
	Header, Status, Hints image.Rectangle
	Tools                 []image.Rectangle

	Cells image.Rectangle // the columns and rows in view
	Area  image.Rectangle // where they are
	room  image.Rectangle // the space for Area and the scroll arrows round it
}

// LayOut fits a draft of some size and so many tool buttons in a view. A draft that does not fit is scrolled, to
// have a given cell as near to the top left corner as it can be.
func LayOut(view scene.View, size, corner image.Point, tools int) Layout {
	var l Layout
	line := max(view.Px(lineHeight), widget.TwoLines)
	l.room = view.SafeArea().Inset(view.Px(2))
	l.Header = scene.CutTop(&l.room, view.Px(buttonSide))
	l.Hints = scene.CutBottom(&l.room, line)
	l.Status = scene.CutBottom(&l.room, line)
	if l.room.Dx() > l.room.Dy()*3/2 {
		l.placeToolsAtLeft(tools)
	} else {
		l.placeToolsAtTop(tools)
	}
	l.room = l.room.Inset(view.Px(4))

	side := min(l.room.Dx()/size.X, l.room.Dy()/size.Y, view.Px(largestCell))
	shown := size
	if side < view.Px(leastCell) {
		side = view.Px(1.5 * leastCell)
		inner := l.room.Inset(view.Px(arrowWidth))
		shown.X = min(size.X, max(1, inner.Dx()/side))
		shown.Y = min(size.Y, max(1, inner.Dy()/side))
	}
	corner.X = min(max(corner.X, 0), size.X-shown.X)
	corner.Y = min(max(corner.Y, 0), size.Y-shown.Y)
	l.Cells = image.Rectangle{corner, corner.Add(shown)}
	l.Area = scene.Centred(l.room, shown.X*side, shown.Y*side)
	return l
}

func (l *Layout) placeToolsAtTop(count int) {
	var bar image.Rectangle
	bar = scene.CutTop(&l.room, l.Header.Dy())
	bar = scene.Centred(bar, min(bar.Dx(), count*bar.Dy()*5/4), bar.Dy())
	for i := range count {
		l.Tools = append(l.Tools, l.padded(scene.GridCell(bar, image.Pt(count, 1), image.Pt(i, 0))))
	}
}

func (l *Layout) placeToolsAtLeft(count int) {
	const perColumn = 5
	side := min(l.Header.Dy()*5/4, l.room.Dy()/perColumn)
	top := l.room.Min.Y + (l.room.Dy()-perColumn*side)/2
	for i := range count {
		button := scene.RectAt(l.room.Min.X+i/perColumn*side, top+i%perColumn*side, side, side)
		l.Tools = append(l.Tools, l.padded(button))
	}
	l.room.Min.X += (count + perColumn - 1) / perColumn * side
}

func (l Layout) padded(button image.Rectangle) image.Rectangle {
	return button.Inset(max(1, l.Header.Dy()/18))
}

// BackButton is at the left of the header.
func (l Layout) BackButton() image.Rectangle { return l.headerButtonAt(l.Header.Min.X) }

// HeaderButton is one of so many at the right of the header.
func (l Layout) HeaderButton(index, count int) image.Rectangle {
	return l.headerButtonAt(l.Header.Max.X - (count-index)*l.Header.Dy())
}

func (l Layout) headerButtonAt(left int) image.Rectangle {
	return l.padded(scene.RectAt(left, l.Header.Min.Y, l.Header.Dy(), l.Header.Dy()))
}

// Caption is the room that is left in the header, beside so many buttons at its right.
func (l Layout) Caption(buttons int) image.Rectangle {
	caption := l.Header
	caption.Min.X += l.Header.Dy()
	caption.Max.X -= buttons * l.Header.Dy()
	return caption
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
