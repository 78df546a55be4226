package blocks

import (
	"image"
	"image/color"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/world"
)

// editorKey is all that decides the editor's mosaic.
type editorKey struct {
	draft       *maze.Draft
	cells       image.Rectangle
	floor, wall color.RGBA
}

// mosaic has a chequered floor, so that cells can be counted.
func (k editorKey) mosaic() *scene.Mosaic {
	return scene.NewMosaic(&world.Board{Columns: k.cells.Dx(), Rows: k.cells.Dy()}, func(at world.Cell) scene.Style {
		at = world.Cell(image.Point(at).Add(k.cells.Min))
		if k.draft.At(at) == maze.Wall {
			return scene.Style{Fill: k.wall}
		}
		return scene.Style{Fill: theme.Mix(k.floor, k.wall, 0.08+0.08*float64((at.X+at.Y)%2))}
	})
}

// DrawEditorView draws the editor's view of a maze or a puzzle, with its faults marked.
func (l *Look) DrawEditorView(c *scene.Canvas, view look.EditorView) {
	const mostViews = 2 // each is replaced at every stroke
	shown := &world.Board{Columns: view.Cells.Dx(), Rows: view.Cells.Dy()}
	p := newPainter(c, gridOver(view.Area, shown, float64(view.Area.Dx()/shown.Columns)))
	key := editorKey{view.Draft, view.Cells, p.colours.Board, p.colours.Wall}
	c.Put(view.Area, scene.Style{Mosaic: l.editorViews.Get(key, mostViews, editorKey.mosaic)})
	put := func(at world.Cell, share float64, style scene.Style) {
		if image.Point(at).In(view.Cells) {
			slot := p.slot(world.Cell(image.Point(at).Sub(view.Cells.Min)))
			side := max(2, scene.Round(share*float64(slot.Dx())))
			c.Put(scene.Centred(slot, side, side), style)
		}
	}
	for _, at := range view.Report.Fruit {
		put(at, 0.14, scene.Style{Fill: p.palette.apple.Fill})
	}
	for i, tile := range view.Draft.Tiles {
		at := view.Draft.CellAt(i)
		item, isItem := look.PuzzleItem(tile)
		switch {
		case isItem:
			put(at, 0.9, p.itemStyle(item))
		case tile == maze.Start:
			put(at, 0.9, p.headStyle(skinsOf(look.SoloSkin, p.colours)[0]))
		case tile.Portal() > 0:
			put(at, 0.9, p.portalStyle(tile.Portal()))
		}
	}
	for _, fault := range view.Report.Faults {
		if fault.OnCell {
			disc := scene.Style{Form: scene.Disc, Fill: p.colours.Alert, Ink: p.colours.Board}
			put(fault.Cell, 0.7, p.marked(disc, "!"))
		}
	}
	p.drawCursors(view)
}

// drawCursors frames the cell of each cursor. A frame is thicker while it draws.
func (p painter) drawCursors(view look.EditorView) {
	width := max(1, p.px(3))
	if view.Pressed {
		width *= 2
	}
	colour := p.colours.Text
	for _, at := range view.Cursors {
		if image.Point(at).In(view.Cells) {
			p.drawFrame(p.slot(world.Cell(image.Point(at).Sub(view.Cells.Min))), width, colour)
		}
		colour = p.colours.Quiet // The others are mirror images.
	}
}
