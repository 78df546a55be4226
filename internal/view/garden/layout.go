package garden

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// Sides of a cell, in pixels.
const (
	leastSide    = 5  // below which the blocks look stands in
	detailedSide = 12 // below which details are left out
)

// layout places a board's cells, which are whole pixels so that pieces meet exactly.
type layout struct {
	area image.Rectangle
	side int  // 0 if that would be less than leastSide
	bare bool // it has no rim
}

// layoutIn fits a board and its rim in the middle of some room.
func layoutIn(room image.Rectangle, board *world.Board) layout {
	columns, rows := float64(board.Columns), float64(board.Rows)
	side := min(float64(room.Dx())/(columns+2*rimWidth+0.2), float64(room.Dy())/(rows+2*rimWidth))
	var l layout
	if side >= leastSide {
		l.side = int(side)
		side = float64(l.side)
	}
	size := image.Pt(int(side*columns), int(side*rows))
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	l.area = image.Rectangle{corner, corner.Add(size)}
	return l
}

func (l layout) rimWidth() int { return max(1, round(rimWidth*float64(l.side))) }

func (l layout) pixels(cells float64) int { return round(cells * float64(l.side)) }

func (l layout) cell(c world.Cell) image.Rectangle { return l.square(cellVec(c), 1) }

// square is so many cells across, around a place. Its size does not depend on the place.
func (l layout) square(centre vec, span float64) image.Rectangle {
	side := max(1, l.pixels(span))
	if side > 2 && (side-l.side)%2 != 0 { // so that it can lie exactly in the middle of a cell
		side++
	}
	corner := image.Pt(l.pixels(centre.x), l.pixels(centre.y)).Add(l.area.Min).Add(image.Pt(l.side-side, l.side-side).Div(2))
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// ahead is the part of r that lies more than so many pixels past one edge of a cell, going in a direction.
func ahead(r, cell image.Rectangle, d world.Dir, pixels int) image.Rectangle {
	switch d {
	case world.North:
		r.Max.Y = min(r.Max.Y, cell.Max.Y-pixels)
	case world.East:
		r.Min.X = max(r.Min.X, cell.Min.X+pixels)
	case world.South:
		r.Min.Y = max(r.Min.Y, cell.Min.Y+pixels)
	case world.West:
		r.Max.X = min(r.Max.X, cell.Max.X-pixels)
	}
	return r
}

// behind is the rest of r.
func behind(r, cell image.Rectangle, d world.Dir, pixels int) image.Rectangle {
	return ahead(r, cell, d.Reverse(), cell.Dx()-pixels)
}

// CrashArea is where a crash and the head beside it are shown, if there is one.
func CrashArea(w *world.World, view scene.View) (area image.Rectangle) {
	l := layoutIn(view.BetweenStrips(), w.Board())
	for i := range w.Snakes() {
		if s := w.Snake(i); !s.Alive() && s.Len() > 0 {
			head := s.Head()
			middle := l.area.Min.Add(image.Pt(head.X*l.area.Dx()/w.Board().Columns, head.Y*l.area.Dy()/w.Board().Rows))
			area = image.Rectangle{middle, middle.Add(image.Pt(l.side, l.side))}.Inset(-max(leastSide, l.side/2))
		}
	}
	return area
}
