package scene

import (
	"image"
	"slices"

	"snake/internal/world"
)

// Mosaic is a grid of opaque tiles that is one shape, however many they are.
// Like a Drawing, it is compared by address.
type Mosaic struct {
	Columns, Rows int
	Tiles         []uint8 // indexes into Styles, in reading order
	Styles        []Style
}

// NewMosaic has a tile for each cell of a board, in no more than 256 styles.
func NewMosaic(board *world.Board, styleAt func(world.Cell) Style) *Mosaic {
	m := &Mosaic{Columns: board.Columns, Rows: board.Rows, Tiles: make([]uint8, board.Area())}
	for i := range m.Tiles {
		style := styleAt(board.CellAt(i))
		index := slices.Index(m.Styles, style)
		if index < 0 {
			index = len(m.Styles)
			m.Styles = append(m.Styles, style)
		}
		m.Tiles[i] = uint8(index)
	}
	return m
}

// Within is the range of columns and rows that reach into an area, when the mosaic fills whole.
func (m *Mosaic) Within(area, whole image.Rectangle) image.Rectangle {
	area = area.Intersect(whole).Sub(whole.Min)
	if area.Empty() {
		return image.Rectangle{}
	}
	// The inverse of share: the last part that begins at or before a pixel.
	part := func(pixel, length, parts int) int { return int((int64(pixel+1)*int64(parts) - 1) / int64(length)) }
	return image.Rect(
		part(area.Min.X, whole.Dx(), m.Columns), part(area.Min.Y, whole.Dy(), m.Rows),
		part(area.Max.X-1, whole.Dx(), m.Columns)+1, part(area.Max.Y-1, whole.Dy(), m.Rows)+1,
	)
}

// Tile is the shape at a column and row, when the mosaic fills whole.
func (m *Mosaic) Tile(x, y int, whole image.Rectangle) Shape {
	rect := GridCell(whole, image.Pt(m.Columns, m.Rows), image.Pt(x, y))
	return Shape{Rect: rect, Style: m.Styles[m.Tiles[y*m.Columns+x]]}
}
