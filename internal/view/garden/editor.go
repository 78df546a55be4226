package garden

import (
	"image"
	"image/color"
	"math"

	"snake/internal/modes/maze"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// editorKey is all that decides the editor's mosaic.
type editorKey struct {
	art     *Art
	draft   *maze.Draft
	report  *maze.Report
	cells   image.Rectangle
	palette palette
}

// mosaic has a speck wherever fruit can fall.
func (k editorKey) mosaic() *scene.Mosaic {
	whole := look.WallsOf(k.draft)
	takesFruit := make([]bool, whole.Area())
	for _, c := range k.report.Fruit {
		takesFruit[whole.Index(c)] = true
	}
	floor := floorKey{k.art, whole, k.palette.ground}
	floor.ground.floorMotif = noMotif // A motif could be mistaken for a speck.
	speck := styleOf(&k.art.dots, dot{k.palette.apple, 0.07})
	return scene.NewMosaic(&world.Board{Columns: k.cells.Dx(), Rows: k.cells.Dy()}, func(at world.Cell) scene.Style {
		at = world.Cell(image.Point(at).Add(k.cells.Min))
		style := floor.tile(at)
		if takesFruit[whole.Index(at)] {
			style.Drawing = speck.Drawing
		}
		return style
	})
}

// DrawEditorView draws the editor's view of a maze, with its faults marked.
func (l *Look) DrawEditorView(c *scene.Canvas, view look.EditorView) { l.art.drawEditorView(c, view) }

func (a *Art) drawEditorView(c *scene.Canvas, view look.EditorView) {
	const mostViews = 2 // each is replaced at every stroke
	l := layout{area: view.Area, side: view.Area.Dx() / view.Cells.Dx()}
	p := a.painter(c, l, look.Snapshot{Ground: view.Ground})
	key := editorKey{a, view.Draft, view.Report, view.Cells, p.palette}
	c.Put(view.Area, scene.Style{Mosaic: a.editorViews.Get(key, mostViews, editorKey.mosaic)})
	put := func(at world.Cell, span float64, style scene.Style) {
		if image.Point(at).In(view.Cells) {
			c.Put(p.square(cellVec(world.Cell(image.Point(at).Sub(view.Cells.Min))), span), style)
		}
	}
	for i, tile := range view.Draft.Tiles {
		at := view.Draft.CellAt(i)
		item, isItem := look.PuzzleItem(tile)
		switch {
		case isItem:
			put(at, 1, p.itemStyle(item))
		case tile == maze.Start:
			put(at, headSpan, styleOf(&a.faces, face{skin: p.palette.solo, outlineOnly: true}))
			put(at, headSpan, styleOf(&a.faces, face{skin: p.palette.solo, eyes: staring}))
		case tile.Portal() > 0:
			put(at, p.portalSpan(), p.portalStyle(tile.Portal()-1))
		}
	}
	for _, fault := range view.Report.Faults {
		if fault.OnCell {
			put(fault.Cell, 0.7, styleOf(&a.icons, iconKey{icon: FaultIcon}))
		}
	}
	for i, at := range view.Cursors {
		frame := cursor{c.Theme().Quiet, view.Pressed}
		if i == 0 {
			frame.colour = c.Theme().Text
		}
		put(at, 1.2, styleOf(&a.cursors, frame))
	}
}

// cursor is four corners around a cell. They join up while it draws.
type cursor struct {
	colour  color.RGBA
	pressed bool
}

func (c cursor) drawing() *scene.Drawing {
	p := pen{span: 1.1}
	reach := 0.22
	if c.pressed {
		reach = 0
	}
	p.outlined(ink(), itemOutline, func() {
		for quarter := range 4 {
			p.angle = float64(quarter) * math.Pi / 2
			p.curve(c.colour, []vec{{reach, 0.44}, {0.44, 0.44}, {0.44, reach}}, 0.11)
		}
	})
	return p.done()
}
