package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// The measures of walls and of the rim, in cells.
const (
	wallGap    = 0.045
	wallFoot   = 0.135
	wallRadius = 0.2
	rimWidth   = 0.24
)

// groundKey is all that decides a board's mosaic.
type groundKey struct {
	art     *Art
	board   *world.Board
	palette palette
}

// mostBoards is how many mosaics are remembered: more than a window shows.
const mostBoards = 128

func (k groundKey) mosaic() *scene.Mosaic { return scene.NewMosaic(k.board, k.tile) }

func (k groundKey) tile(at world.Cell) scene.Style {
	style := scene.Style{Fill: k.palette.floor[(at.X+at.Y)%2]}
	if k.board.GroundAt(at) != world.Solid {
		return style
	}
	style.Drawing = draw(&k.art.walls, wall{jointsAt(k.board, at), k.palette.stone, k.palette.foot})
	if at.X == 0 || at.Y == 0 || at.X == k.board.Columns-1 || at.Y == k.board.Rows-1 {
		style.Fill = k.palette.backdrop // or the lawn would show round the outside
	}
	return style
}

// wall is a solid cell, by how each of its corners joins its neighbours.
type wall struct {
	joints      [4]joint
	stone, foot color.RGBA
}

type joint struct{ across, along, diagonal bool }

func cornerSigns() [4]world.Cell {
	return [4]world.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}
}

func jointsAt(board *world.Board, at world.Cell) (joints [4]joint) {
	solid := func(x, y int) bool {
		c := world.Cell{X: at.X + x, Y: at.Y + y}
		return board.Contains(c) && board.GroundAt(c) == world.Solid
	}
	for i, sign := range cornerSigns() {
		across, along := solid(sign.X, 0), solid(0, sign.Y)
		joints[i] = joint{across, along, across && along && solid(sign.X, sign.Y)}
	}
	return joints
}

func (w wall) drawing() *scene.Drawing {
	p := pen{span: 1}
	for _, layer := range []struct {
		fill color.RGBA
		lift float64
	}{{w.foot, 0}, {w.stone, wallFoot}} {
		for i, sign := range cornerSigns() {
			edge := vec{0.5 - wallGap, 0.5 - wallGap}
			if sign.Y > 0 {
				edge.y -= layer.lift
			}
			corners := w.joints[i].quarter(edge)
			for j := range corners {
				corners[j] = vec{corners[j].x * float64(sign.X), corners[j].y * float64(sign.Y)}
			}
			p.polygon(layer.fill, corners...)
		}
	}
	return p.done()
}

// quarter is the bottom right one of a wall, which ends at edge where it has no neighbour.
func (j joint) quarter(edge vec) []vec {
	const past, middle = 0.5 + overhang, -overhang
	reach := edge
	if j.across {
		reach.x = past
	}
	if j.along {
		reach.y = past
	}
	corner := []vec{reach}
	switch {
	case !j.across && !j.along:
		corner = arc(edge.minus(vec{wallRadius, wallRadius}), wallRadius, 0, math.Pi/2)
	case j.across && j.along && !j.diagonal:
		corner = []vec{{past, edge.y}, edge, {edge.x, past}}
	}
	return append(corner, vec{middle, reach.y}, vec{middle, middle}, vec{reach.x, middle})
}

// rimCorner is one of the four, clockwise from the top left. It covers twice the rim's width.
type rimCorner struct {
	corner int
	fill   color.RGBA
}

func (r rimCorner) drawing() *scene.Drawing {
	p := pen{span: 1, angle: float64(r.corner) * math.Pi / 2}
	centre := vec{0.5, 0.5}
	outer, inner := arc(centre, 1, math.Pi, math.Pi/2), arc(centre, 0.5, 1.5*math.Pi, -math.Pi/2)
	outer = append(outer, vec{0.6, -0.5}, vec{0.6, 0})
	p.polygon(r.fill, append(append(outer, inner...), vec{0, 0.6}, vec{-0.5, 0.6})...)
	return p.done()
}

func (b *brush) ground() {
	board := b.board
	key := groundKey{b.art, board, b.palette}
	b.add(b.area, scene.Style{Mosaic: b.art.grounds.Get(key, mostBoards, groundKey.mosaic)})
	if walledIn := board.Ground != nil && board.GroundAt(world.Cell{}) == world.Solid; !walledIn && !b.bare {
		b.rim(board.Wraps)
	}
}

// rim goes all round an edge that kills. One that wraps has only its corners, and is open between them.
func (b *brush) rim(open bool) {
	width := b.rimWidth()
	outer, style := b.area.Inset(-width), scene.Style{Fill: b.palette.rim}
	corner := image.Pt(2*width, 2*width)
	inner := image.Rectangle{outer.Min.Add(corner), outer.Max.Sub(corner)}
	for i, at := range []image.Point{outer.Min, {inner.Max.X, outer.Min.Y}, inner.Max, {outer.Min.X, inner.Max.Y}} {
		b.add(image.Rectangle{at, at.Add(corner)}, scene.Style{Drawing: draw(&b.art.corners, rimCorner{i, b.palette.rim})})
	}
	if !open {
		b.add(image.Rect(inner.Min.X, outer.Min.Y, inner.Max.X, b.area.Min.Y), style)
		b.add(image.Rect(inner.Min.X, b.area.Max.Y, inner.Max.X, outer.Max.Y), style)
		b.add(image.Rect(outer.Min.X, inner.Min.Y, b.area.Min.X, inner.Max.Y), style)
		b.add(image.Rect(b.area.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), style)
	}
}
