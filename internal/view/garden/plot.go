package garden

import (
	"image"
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// Thumbnail is a picture of a whole maze.
func (a *Art) Thumbnail(level *maze.Level) scene.Picture {
	board := level.Board()
	detailed := a.Picture(look.Snapshot{Board: board, Snakes: []look.Snake{{Body: []world.Segment{{Cell: level.Start()}}}}})
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(float64(area.Dx())/float64(board.Columns), float64(area.Dy())/float64(board.Rows))
		if side >= 2*leastSide {
			detailed(c, area)
			return
		}
		size := image.Pt(int(side*float64(board.Columns)), int(side*float64(board.Rows)))
		corner := area.Min.Add(area.Size().Sub(size).Div(2))
		plan := a.plans.Get(groundKey{a, board, paletteOf(c.Theme().Name)}, mostBoards, groundKey.plan)
		c.Add(scene.Shape{Rect: image.Rectangle{corner, corner.Add(size)}, Style: scene.Style{Mosaic: plan}})
	}
}

// plan is a mosaic of plain colours.
func (k groundKey) plan() *scene.Mosaic {
	return scene.NewMosaic(k.board, func(at world.Cell) scene.Style {
		switch k.board.GroundAt(at) {
		case world.Solid:
			return scene.Style{Fill: k.palette.stone}
		case world.Portal:
			pair := slices.IndexFunc(k.board.Portals, func(ends [2]world.Cell) bool { return slices.Contains(ends[:], at) })
			return scene.Style{Fill: k.palette.portalColour(pair)}
		}
		return scene.Style{Fill: k.palette.floor[1]}
	})
}

// Plot is a part of a maze that is being drawn.
type Plot struct {
	Draft   *maze.Draft // which keeps its address for as long as it is unchanged
	Report  *maze.Report
	Cells   image.Rectangle // the columns and rows in view
	Area    image.Rectangle // where they are, in squares of whole pixels
	Cursors []world.Cell    // the real one first, and then its images
	Pressed bool
}

type plotKey struct {
	art     *Art
	draft   *maze.Draft
	report  *maze.Report
	cells   image.Rectangle
	palette palette
}

// mosaic has a speck wherever fruit can fall.
func (k plotKey) mosaic() *scene.Mosaic {
	whole := &world.Board{Columns: k.draft.Columns, Rows: k.draft.Rows, Ground: make([]world.Ground, len(k.draft.Tiles))}
	for i, tile := range k.draft.Tiles {
		if tile == maze.Wall {
			whole.Ground[i] = world.Solid
		}
	}
	fertile := make([]bool, whole.Area())
	for _, c := range k.report.Fruit {
		fertile[whole.Index(c)] = true
	}
	ground := groundKey{k.art, whole, k.palette}
	return scene.NewMosaic(&world.Board{Columns: k.cells.Dx(), Rows: k.cells.Dy()}, func(at world.Cell) scene.Style {
		at = world.Cell(image.Point(at).Add(k.cells.Min))
		style := ground.tile(at)
		if fertile[whole.Index(at)] {
			style.Drawing = draw(&k.art.specks, speck(k.palette.apple))
		}
		return style
	})
}

// Plot draws it, with its faults marked.
func (a *Art) Plot(c *scene.Canvas, p Plot) {
	b := brush{layout: layout{area: p.Area, side: p.Area.Dx() / p.Cells.Dx()}, canvas: c, art: a, palette: paletteOf(c.Theme().Name)}
	const mostPlots = 2 // as each is replaced at every stroke
	b.add(p.Area, scene.Style{Mosaic: a.plots.Get(plotKey{a, p.Draft, p.Report, p.Cells, b.palette}, mostPlots, plotKey.mosaic)})
	place := func(at world.Cell, span float64, style scene.Style) {
		if image.Point(at).In(p.Cells) {
			b.add(b.square(cellVec(world.Cell(image.Point(at).Sub(p.Cells.Min))), span), style)
		}
	}
	for i, tile := range p.Draft.Tiles {
		at := world.Cell{X: i % p.Draft.Columns, Y: i / p.Draft.Columns}
		switch tile {
		case maze.Wall, maze.Floor:
		case maze.Start:
			place(at, headSpan, scene.Style{Drawing: draw(&a.faces, face{skin: b.palette.solo, eyes: staring})})
		default:
			place(at, 1, b.written(b.portalStyle(tile.Portal()-1), string(tile), 0.42))
		}
	}
	for _, fault := range p.Report.Faults {
		if fault.OnCell {
			place(fault.Cell, 0.7, scene.Style{Drawing: draw(&a.signs, sign{icon: FaultIcon})})
		}
	}
	for i, at := range p.Cursors {
		frame := cursor{c.Theme().Quiet, p.Pressed}
		if i == 0 {
			frame.ink = c.Theme().Accent
		}
		place(at, 1.1, scene.Style{Drawing: draw(&a.cursors, frame)})
	}
}
