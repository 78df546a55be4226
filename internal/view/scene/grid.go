package scene

import (
	"image"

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

// px is the size of a detail that measures so many points in a nominal cell.
func (g grid) px(points float64) int { return scaled(points, g.unit) }

// slot is the whole of a cell. Slots tile the area with nothing left over.
func (g grid) slot(c world.Cell) image.Rectangle {
	corner := func(x, y int) image.Point {
		return g.area.Min.Add(image.Pt(share(x, g.area.Dx(), g.columns), share(y, g.area.Dy(), g.rows)))
	}
	return image.Rectangle{corner(c.X, c.Y), corner(c.X+1, c.Y+1)}
}

// share is i*length/parts, safe from overflow on 32-bit machines.
func share(i, length, parts int) int { return int(int64(i) * int64(length) / int64(parts)) }

// cell is a slot less the gap on its right and at its bottom.
func (g grid) cell(c world.Cell) image.Rectangle {
	r, gap := g.slot(c), g.px(2)
	if g.tiny {
		return r
	}
	r.Max.X -= min(gap, max(0, r.Dx()-1))
	r.Max.Y -= min(gap, max(0, r.Dy()-1))
	return r
}

// square is the largest square in the middle of a cell, or a larger one if that could not be found.
func (g grid) square(c world.Cell) image.Rectangle {
	r := g.cell(c)
	side := min(r.Dx(), r.Dy())
	if g.tiny {
		side = 2 * tinyCell
	}
	return centred(r, side, side)
}

// sized turns a look's radius and border from points into pixels.
func (g grid) sized(look Look) Look {
	if look.Radius > 0 {
		look.Radius = g.px(float64(look.Radius))
	}
	if look.Border > 0 {
		look.Border = g.px(float64(look.Border))
	}
	return look
}

// marked writes a few characters on a cell's look.
func (g grid) marked(look Look, text string) Look {
	if text != "" {
		look.Text, look.TextSize = text, g.px(float64(max(12, 32-7*len([]rune(text)))))
	}
	return look
}
