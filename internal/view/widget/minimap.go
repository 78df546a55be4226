package widget

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// Minimap is a plain map of a board that has too many cells for a picture.
func Minimap(board *world.Board) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(float64(area.Dx())/float64(board.Columns), float64(area.Dy())/float64(board.Rows))
		pixels := func(x, y int) image.Point { return image.Pt(int(float64(x)*side), int(float64(y)*side)) }
		size := pixels(board.Columns, board.Rows)
		floor := scene.Centred(area, size.X, size.Y)
		c.Put(floor, scene.Style{Fill: c.Theme().Board, Border: 1, Edge: c.Theme().Quiet})
		for i, ground := range board.Ground {
			at := board.CellAt(i)
			cell := image.Rectangle{pixels(at.X, at.Y), pixels(at.X+1, at.Y+1)}.Add(floor.Min)
			switch ground {
			case world.Solid:
				c.Put(cell, scene.Style{Fill: c.Theme().Text})
			case world.Portal:
				c.Put(cell.Inset(-1), scene.Style{Fill: c.Theme().Portal})
			}
		}
	}
}
