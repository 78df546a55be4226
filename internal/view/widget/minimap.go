package widget

import (
	"image"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// Minimap is a plain map of an arena, which has too many cells for a picture. Dots show where the snakes start.
func Minimap(rules world.Rules) scene.Picture {
	board := rules.Board
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(float64(area.Dx())/float64(board.Columns), float64(area.Dy())/float64(board.Rows))
		pixels := func(x, y int) image.Point { return image.Pt(int(float64(x)*side), int(float64(y)*side)) }
		size := pixels(board.Columns, board.Rows)
		floor := scene.Centred(area, size.X, size.Y)
		c.Put(floor, scene.Style{Fill: c.Theme().Board, Border: 1, Edge: c.Theme().Quiet})
		cellRect := func(at world.Cell) image.Rectangle {
			return image.Rectangle{pixels(at.X, at.Y), pixels(at.X+1, at.Y+1)}.Add(floor.Min)
		}
		for i, ground := range board.Ground {
			cell := cellRect(board.CellAt(i))
			switch ground {
			case world.Solid:
				c.Put(cell, scene.Style{Fill: c.Theme().Text})
			case world.Portal:
				c.Put(cell.Inset(-1), scene.Style{Fill: c.Theme().Portal})
			}
		}
		for seat, start := range rules.Starts {
			c.Put(cellRect(start.Cell).Inset(-max(1, int(side))), scene.Style{Fill: c.Theme().Rivals[seat]})
		}
	}
}
