package blocks

import (
	"image"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// tinyCell is the side in pixels below which a cell has no room for details.
const tinyCell = 4

// grid places a board's cells in an area of the window.
type grid struct {
	area          image.Rectangle
	columns, rows int
	unit          float64 // pixels in a point of a cell's details
	tiny          bool    // the board is so large that its cells are specks
}

// placeBoard lays a board in the window, and reserves the strips that it leaves for text.
func placeBoard(c *scene.Canvas, board *world.Board, stretched bool) grid {
	if !stretched {
		return centreBoard(c, board)
	}
	area := c.Window()
	if c.Theme().PlateFade == 0 {
		area.Min.Y = c.ReserveTopStrip()
	}
	return grid{area: area, columns: board.Columns, rows: board.Rows, unit: c.View().CellUnit()}
}

func centreBoard(c *scene.Canvas, board *world.Board) grid {
	room := c.ReserveStrips().Inset(rimWidth(c.View()))
	side := min(float64(room.Dx())/float64(board.Columns), float64(room.Dy())/float64(board.Rows))
	// Rounding a tiny cell down would waste too much of the window.
	if side >= tinyCell {
		side = math.Floor(side)
	}
	area := scene.Centred(room, int(side*float64(board.Columns)), int(side*float64(board.Rows)))
	return gridOver(area, board, side)
}

func gridOver(area image.Rectangle, board *world.Board, side float64) grid {
	return grid{area, board.Columns, board.Rows, side / scene.NominalCell, side < tinyCell}
}

func rimWidth(view scene.View) int { return scene.Scaled(3, view.CellUnit()) }

// px is the size in pixels of a detail that measures so many points in a nominal cell.
func (g grid) px(points float64) int { return scene.Scaled(points, g.unit) }

// slot is the whole of a cell. Slots tile the area with nothing left over.
func (g grid) slot(c world.Cell) image.Rectangle {
	return scene.GridCell(g.area, image.Pt(g.columns, g.rows), image.Point(c))
}

// cell is a slot without the gap on its right and at its bottom.
func (g grid) cell(c world.Cell) image.Rectangle {
	r := g.slot(c)
	if g.tiny {
		return r
	}
	gap := g.px(2)
	r.Max.X -= min(gap, max(0, r.Dx()-1))
	r.Max.Y -= min(gap, max(0, r.Dy()-1))
	return r
}

// square is the largest square in the middle of a cell. On a huge board it is larger, so that an item can be found.
func (g grid) square(c world.Cell) image.Rectangle {
	r := g.cell(c)
	side := min(r.Dx(), r.Dy())
	if g.tiny {
		side = 2 * tinyCell
	}
	return scene.Centred(r, side, side)
}

// sized converts a style's radius and border from points to pixels.
func (g grid) sized(style scene.Style) scene.Style {
	if style.Radius > 0 {
		style.Radius = g.px(float64(style.Radius))
	}
	if style.Border > 0 {
		style.Border = g.px(float64(style.Border))
	}
	return style
}

// marked writes a few characters on a cell's style.
func (g grid) marked(style scene.Style, text string) scene.Style {
	if text != "" {
		style.Text = text
		style.TextSize = g.px(float64(max(12, 32-7*len([]rune(text)))))
	}
	return style
}
