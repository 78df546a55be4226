package scene

import (
	"image"

	"snake/internal/world"
)

// Plan draws a map of a board, for one that has too many cells for a picture.
func (c *Canvas) Plan(area image.Rectangle, board *world.Board) {
	side := min(float64(area.Dx())/float64(board.Columns), float64(area.Dy())/float64(board.Rows))
	pixels := func(x, y int) image.Point { return image.Pt(int(float64(x)*side), int(float64(y)*side)) }
	size := pixels(board.Columns, board.Rows)
	floor := centred(area, size.X, size.Y)
	c.add(floor, Look{Fill: c.theme.Board, Border: 1, Edge: c.theme.Quiet})
	for i, ground := range board.Ground {
		at := board.CellAt(i)
		cell := image.Rectangle{pixels(at.X, at.Y), pixels(at.X+1, at.Y+1)}.Add(floor.Min)
		switch ground {
		case world.Solid:
			c.add(cell, Look{Fill: c.theme.Text})
		case world.Portal:
			c.add(cell.Inset(-1), Look{Fill: c.theme.Portal})
		}
	}
}
