package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/view/scene"
	"snake/internal/world"
)

// rimWidth is in cells.
const rimWidth = 0.24

// mostBoards is how many mosaics are remembered: more than a window shows.
const mostBoards = 128

// floorKey is all that decides a board's mosaic.
type floorKey struct {
	art    *Art
	board  *world.Board
	ground ground
}

func (k floorKey) mosaic() *scene.Mosaic { return scene.NewMosaic(k.board, k.tile) }

func (k floorKey) tile(at world.Cell) (style scene.Style) {
	const decalShare = 0.09
	parity := (at.X + at.Y) % 2
	solid := k.board.GroundAt(at) == world.Solid
	switch {
	case solid:
		style = styleOf(&k.art.walls, wall{jointsAt(k.board, at), k.ground.wall, k.ground.wallMotif, parity})
	case k.ground.floorMotif != noMotif && noise(uint64(at.X)<<16+uint64(at.Y), 0) < decalShare:
		style = styleOf(&k.art.decals, decal{k.ground.floorMotif, k.ground.floorMark, parity})
	}
	style.Fill = k.ground.floor[parity]
	onEdge := at.X == 0 || at.Y == 0 || at.X == k.board.Columns-1 || at.Y == k.board.Rows-1
	if solid && onEdge && isWalledIn(k.board) {
		style.Fill = k.ground.backdrop // Otherwise the floor would show around the outside.
	}
	return style
}

// isWalledIn reports whether a board has walls of its own in place of a rim.
func isWalledIn(board *world.Board) bool { return board.GroundAt(world.Cell{}) == world.Solid }

// decal is a motif on a floor tile.
type decal struct {
	motif   motif
	colour  color.RGBA
	variant int
}

func (d decal) drawing() *scene.Drawing {
	p := pen{span: 1}
	d.motif.draw(&p, d.colour, d.variant)
	return p.done()
}

// rimCorner is the top left corner of a rim of that colour. It covers twice the rim's width.
type rimCorner color.RGBA

func (r rimCorner) drawing() *scene.Drawing {
	p := pen{span: 1}
	centre := vec{0.5, 0.5}
	corners := append(arc(centre, 1, math.Pi, math.Pi/2), vec{0.6, -0.5}, vec{0.6, 0})
	corners = append(corners, arc(centre, 0.5, 1.5*math.Pi, -math.Pi/2)...)
	p.polygon(color.RGBA(r), append(corners, vec{0, 0.6}, vec{-0.5, 0.6})...)
	return p.done()
}

// drawFloor draws the floor, the walls and the rim.
func (p *painter) drawFloor() {
	key := floorKey{p.art, p.board, p.palette.ground}
	p.canvas.Put(p.area, scene.Style{Mosaic: p.art.floors.Get(key, mostBoards, floorKey.mosaic)})
	if !isWalledIn(p.board) && !p.bare {
		p.drawRim()
	}
}

// drawRim goes all around an edge that kills. An edge that wraps has only the corners, and is open between them.
func (p *painter) drawRim() {
	outer := p.area.Inset(-p.rimWidth())
	side := 2 * p.rimWidth()
	inner := outer.Inset(side)
	corner := styleOf(&p.art.corners, rimCorner(p.palette.rim))
	for i, at := range []image.Point{outer.Min, {inner.Max.X, outer.Min.Y}, inner.Max, {outer.Min.X, inner.Max.Y}} {
		turn := scene.Turn{Quarters: uint8(i)}
		p.canvas.Add(scene.Shape{Rect: scene.RectAt(at.X, at.Y, side, side), Style: corner, Turn: turn})
	}
	if p.board.Wraps {
		return
	}
	style := scene.Style{Fill: p.palette.rim}
	p.canvas.Put(image.Rect(inner.Min.X, outer.Min.Y, inner.Max.X, p.area.Min.Y), style)
	p.canvas.Put(image.Rect(inner.Min.X, p.area.Max.Y, inner.Max.X, outer.Max.Y), style)
	p.canvas.Put(image.Rect(outer.Min.X, inner.Min.Y, p.area.Min.X, inner.Max.Y), style)
	p.canvas.Put(image.Rect(p.area.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), style)
}

// portal is a ring of a colour. It is also the hole that a snake warps through.
type portal struct{ colour color.RGBA }

func (r portal) drawing() *scene.Drawing {
	p := pen{span: 1}
	p.disc(ink(), vec{}, 0.495)
	p.disc(r.colour, vec{}, 0.47)
	p.disc(mix(ink(), r.colour, 0.35), vec{}, 0.365)
	p.disc(ink(), vec{}, 0.325)
	return p.done()
}
