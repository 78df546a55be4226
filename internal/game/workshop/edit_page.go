package workshop

import (
	"cmp"
	"image"

	"snake/internal/game/editor"
	"snake/internal/game/levels"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// boardName is the name by which the page's layout knows the room for the drawing.
const boardName = "board"

// Title names the drawing.
func (e *Editor) Title() string { return e.ui.F("Editing %s", e.Draft().Name) }

// Layout is the page as it is drawn.
func (e *Editor) Layout() *kit.Layout { return e.page.Layout() }

// Draw adds the page to the canvas.
func (e *Editor) Draw(c *scene.Canvas, covered bool) { e.page.Draw(c, covered) }

// describe has nothing that takes the focus, because the directions move the cursor over the drawing.
func (e *Editor) describe() kit.Page {
	colours := e.ui.Looks.ThemeOn(levels.OwnGround)
	return kit.Page{
		Header: e.header(), Body: e.toolsAndBoard(), Foot: e.status(),
		Hints: e.hints(), OwnHints: true, Theme: &colours,
	}
}

func (e *Editor) header() kit.Node {
	caption := kit.Lines(kit.Text{Words: e.Draft().Name, MostLines: 1}, e.saveState())
	left := []kit.Node{e.backButton().node(), kit.Stretch(caption)}
	return kit.Line(append(left, nodesOf(e.headerButtons())...)...)
}

// toolsAndBoard puts the tools beside the drawing in a wide window, and above it in any other.
func (e *Editor) toolsAndBoard() kit.Node {
	board := kit.Named(boardName, kit.Picture{Draw: e.drawBoard, Tallest: 100})
	tools := nodesOf(e.toolButtons())
	window := e.ui.View.Points()
	if window.X <= window.Y {
		return kit.Column(kit.Grid{Columns: len(tools), Cells: tools}, board)
	}
	rows := 5
	if e.isLow() {
		rows = 3
	}
	columns := (len(tools) + rows - 1) / rows
	return kit.Line(kit.Grid{Columns: columns, Fixed: true, Cells: tools}, kit.Stretch(board))
}

// isLow reports whether the window has no height to spare.
func (e *Editor) isLow() bool { return e.ui.View.Points().Y < 400 }

// status is the verdict and a line of help. It keeps room for both, so that the drawing stays still as they change.
func (e *Editor) status() kit.Node {
	verdict := kit.Text{Size: kit.Small, Align: kit.Centre}
	verdict.Words, verdict.Ink = e.verdict()
	texts := kit.Stretch(kit.Lines(verdict, kit.Detail(cmp.Or(e.message, e.help())).Centred()))
	withRoomFor := func(lines float64) kit.Node {
		strut := kit.Picture{Height: lines * 4 / 3}
		return kit.Line(strut, texts, strut)
	}
	if e.isLow() {
		return withRoomFor(2)
	}
	return kit.FirstThatFits(kit.Sized(withRoomFor(2), 40), withRoomFor(3))
}

func (e *Editor) drawBoard(c *scene.Canvas, _ image.Rectangle) {
	board := e.Board()
	cursors := []world.Cell{e.Cursor}
	if e.Tool == editor.Walls || e.Tool == editor.Eraser {
		cursors = e.Reflections(e.Cursor)
	}
	e.ui.Looks.OfMode(match.Maze).DrawEditorView(c, look.EditorView{
		Draft: e.Draft(), Report: e.Report(), Ground: levels.OwnGround,
		Cells: board.Cells, Area: board.Area, Cursors: cursors, Pressed: e.PenIsDown(),
	})
	arrows := [...]string{world.North: "▲", world.East: "►", world.South: "▼", world.West: "◄"}
	for _, dir := range world.Dirs() {
		if board.CanScroll(dir) {
			kit.Place(kit.Note(arrows[dir]), board.Margin(dir), e.ui.View, e.ui.Font).Draw(c)
		}
	}
}
