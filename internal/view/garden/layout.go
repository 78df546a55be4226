package garden

import (
	"image"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// These are sides of a cell, in pixels.
const (
	leastSide    = 5  // below this, the blocks look stands in
	detailedSide = 12 // below this, details are left out

	leastThumbnailSide = 7 // below this, whole pixels would waste too much of a thumbnail
)

// layout places a board's cells, which are whole pixels so that pieces meet exactly.
type layout struct {
	area image.Rectangle
	side int  // 0 if that would be less than leastSide
	bare bool // it is a picture in a menu, and has no rim
}

// layoutIn fits a board and its rim in the middle of some room.
func layoutIn(room image.Rectangle, board *world.Board) layout {
	columns := float64(board.Columns)
	rows := float64(board.Rows)
	side := min(float64(room.Dx())/(columns+2*rimWidth+0.2), float64(room.Dy())/(rows+2*rimWidth))
	var l layout
	if side >= leastSide {
		l.side = int(side)
		side = float64(l.side)
	}
	l.area = scene.Centred(room, int(side*columns), int(side*rows))
	return l
}

// pictureLayout gives a picture in a menu all of its area, with no rim.
func pictureLayout(area image.Rectangle, board *world.Board) layout {
	side := min(area.Dx()/board.Columns, area.Dy()/board.Rows)
	if side < leastSide-1 {
		return layoutIn(area, board)
	}
	return layout{area: scene.Centred(area, side*board.Columns, side*board.Rows), side: side, bare: true}
}

func (l layout) rimWidth() int { return max(1, round(rimWidth*float64(l.side))) }

func (l layout) pixels(cells float64) int { return round(cells * float64(l.side)) }

func (l layout) cell(c world.Cell) image.Rectangle { return l.square(cellVec(c), 1) }

// square is so many cells across, around a place. Its size does not depend on the place.
func (l layout) square(centre vec, span float64) image.Rectangle {
	side := max(1, l.pixels(span))
	if side > 2 && (side-l.side)%2 != 0 { // With equal parity it can lie exactly in the middle of a cell.
		side++
	}
	inset := (l.side - side) / 2
	return scene.RectAt(l.pixels(centre.x)+inset, l.pixels(centre.y)+inset, side, side).Add(l.area.Min)
}

// legibleSpan is how many cells across a thing must be, to be so many pixels. It is from 1 to most.
func (l layout) legibleSpan(pixels int, most float64) float64 {
	return min(most, max(1, float64(pixels)/float64(l.side)))
}

// portalSpan is the size of a portal. It spills over a small cell, so that its number can be read,
// and further over a tiny one in play.
func (l layout) portalSpan() float64 {
	span := l.legibleSpan(22, 1.35)
	if l.bare {
		return span
	}
	return max(span, l.legibleSpan(14, 2.2))
}

// itemSpan is the size of an item. One with a number or a letter on it spills over a small cell too.
func (l layout) itemSpan(item world.Item) float64 {
	switch {
	case item.Kind == world.BonusFruit && item.Number > 0:
		return l.legibleSpan(30, 1.8)
	case look.PairOf(item) != look.Unpaired && !l.bare:
		return l.legibleSpan(15, 1.5)
	}
	return 1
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

// behind is the part of r that ahead leaves out.
func behind(r, cell image.Rectangle, d world.Dir, pixels int) image.Rectangle {
	return ahead(r, cell, d.Reverse(), cell.Dx()-pixels)
}
