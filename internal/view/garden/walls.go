package garden

import (
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// These are the measures of a wall, in cells.
const (
	wallGap    = 0.02 // from the edge of its cell
	wallEdge   = 0.04
	wallHeight = 0.135 // of the side that shows below its top
	wallRadius = 0.2
)

// wall is a solid cell.
type wall struct {
	joints  [4]joint
	colours wallColours
	motif   motif
	variant int
}

// joint tells which of the three neighbours at one corner of a wall are walls too.
type joint struct{ horizontal, vertical, diagonal bool }

// cornerSigns lists the corners of a cell, clockwise from the top left.
func cornerSigns() [4]world.Cell {
	return [4]world.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}
}

func jointsAt(board *world.Board, at world.Cell) (joints [4]joint) {
	solid := func(x, y int) bool {
		c := world.Cell{X: at.X + x, Y: at.Y + y}
		return board.Contains(c) && board.GroundAt(c) == world.Solid
	}
	for i, sign := range cornerSigns() {
		j := joint{horizontal: solid(sign.X, 0), vertical: solid(0, sign.Y)}
		j.diagonal = j.horizontal && j.vertical && solid(sign.X, sign.Y)
		joints[i] = j
	}
	return joints
}

func (w wall) drawing() *scene.Drawing {
	p := pen{span: 1}
	w.layer(&p, w.colours.edge, 0, 0)
	w.layer(&p, w.colours.side, wallEdge, 0)
	w.layer(&p, w.colours.top, wallEdge, wallHeight)
	w.motif.draw(&p, w.colours.mark, w.variant)
	return p.done()
}

// layer fills the wall's shape, drawn in by an inset, and with its bottom edge lifted.
func (w wall) layer(p *pen, fill color.RGBA, inset, lift float64) {
	for i, sign := range cornerSigns() {
		edge := vec{0.5 - wallGap - inset, 0.5 - wallGap - inset}
		if sign.Y > 0 {
			edge.y -= lift
		}
		corners := w.joints[i].quarter(edge, wallRadius+wallEdge-inset)
		for j, corner := range corners {
			corners[j] = vec{corner.x * float64(sign.X), corner.y * float64(sign.Y)}
		}
		p.polygon(fill, corners...)
	}
}

// quarter is the bottom right quarter of a wall. Where it has no neighbour, it ends at edge.
func (j joint) quarter(edge vec, radius float64) []vec {
	const (
		past   = 0.5 + overhang
		middle = -overhang
	)
	reach := edge
	if j.horizontal {
		reach.x = past
	}
	if j.vertical {
		reach.y = past
	}
	corner := []vec{reach}
	switch {
	case !j.horizontal && !j.vertical:
		corner = arc(edge.minus(vec{radius, radius}), radius, 0, math.Pi/2)
	case j.horizontal && j.vertical && !j.diagonal:
		corner = []vec{{past, edge.y}, edge, {edge.x, past}}
	}
	return append(corner, vec{middle, reach.y}, vec{middle, middle}, vec{reach.x, middle})
}
