package workshop

import (
	"cmp"
	"image"

	"snake/internal/game/editor"
	"snake/internal/game/levels"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Title names the drawing.
func (e *Editor) Title() string { return e.ui.F("Editing %s", e.Draft().Name) }

// Draw adds the drawing, the buttons and the lines of text to the canvas.
func (e *Editor) Draw(c *scene.Canvas, covered bool) {
	ui := e.ui
	c.Begin(ui.View, garden.GroundTheme(ui.Looks.Theme(), levels.OwnGround))
	l := e.Layout()
	cursors := []world.Cell{e.Cursor}
	if e.Tool == editor.Walls || e.Tool == editor.Eraser {
		cursors = e.Reflections(e.Cursor)
	}
	ui.Looks.Art.DrawEditorView(c, garden.EditorView{
		Draft: e.Draft(), Report: e.Report(), Ground: levels.OwnGround,
		Cells: l.Cells, Area: l.Area, Cursors: cursors, Pressed: e.PenIsDown(),
	})
	e.buttons().Draw(c)
	e.drawCaption(c, l.Caption(len(e.headerButtons())))
	verdict, ink := e.verdict(c.Theme())
	widget.Line(c, l.Status, verdict, ui.View.Px(17), ink)
	if !covered {
		widget.Line(c, l.Hints, cmp.Or(e.message, e.hints()), ui.View.Px(15), c.Theme().Quiet)
	}
}

// drawCaption shows the drawing's name, and below it whether the drawing is saved.
func (e *Editor) drawCaption(c *scene.Canvas, area image.Rectangle) {
	px := e.ui.View.Px
	area.Min.X = min(area.Min.X+px(8), area.Max.X)
	lower := area
	upper := scene.CutTop(&lower, area.Dy()*4/7)
	widget.Caption(c, upper, e.Draft().Name, px(20), c.Theme().Text)
	state, ink := e.saveState(c.Theme())
	widget.Caption(c, lower, state, px(14), ink)
}
