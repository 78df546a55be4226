package workshop

import (
	"image"

	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/job"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/sfx"
	"snake/internal/view/kit"
)

// Editor is the screen on which a maze or a puzzle is drawn. It saves after every change.
type Editor struct {
	*editor.Editor
	ui       *screen.UI
	page     *screen.Page
	drawings *profile.Drawings
	trials   *targets.Trials
	onClose  func()

	file         editor.File // as it was last handed over to be saved
	lastCopy     string      // the text that was last kept as a copy, before a paste
	kindChange   kindChange
	solutions    *job.Cache[puzzle.Solution]   // by the puzzle's ID
	difficulties *job.Cache[puzzle.Difficulty] // likewise

	room    image.Rectangle // for the drawing. It never changes during a drag, which would draw a stray line.
	corner  image.Point     // the top left cell in view
	drag    drag
	message string // shown in place of the help, until the next action
}

// Edit makes the editor's screen for a file.
func (w *Workshop) Edit(file editor.File) *Editor {
	e := &Editor{
		Editor: editor.New(file.Draft), ui: w.UI, drawings: w.Drawings, trials: w.Trials, onClose: func() {},
		file: file, kindChange: kindChange{openedPuzzle: file.Draft.IsPuzzle},
		solutions: job.NewCache[puzzle.Solution](w.UI.Jobs), difficulties: job.NewCache[puzzle.Difficulty](w.UI.Jobs),
	}
	e.page = w.UI.NewPage(e.describe)
	return e
}

// State asks for the whole window.
func (e *Editor) State() screen.State {
	return screen.State{FullWindow: true, HasCursor: true, HasBackButton: true}
}

// Handle draws, and works the tools.
func (e *Editor) Handle(event screen.Event) bool {
	switch event.Kind {
	case screen.Raw:
		return e.takeInput(event.Input)
	case screen.Act:
		e.act(event.Action)
	case screen.Hover:
		e.hover(event.At)
	case screen.Click:
		e.click(event.At)
	case screen.Wheel:
		e.corner = e.Board().Scrolled(event.Action.Dir())
	case screen.Update:
		if e.drag == noDrag {
			e.save()
			e.judge()
			e.fitBoard()
		}
	case screen.Leave:
		e.stopSearches()
	}
	return false
}

// fitBoard follows the page. A drawing that must scroll opens with the cursor in view.
func (e *Editor) fitBoard() {
	isOpening := e.room.Empty()
	e.room = e.Layout().Area(boardName)
	if isOpening {
		e.corner = e.Board().CornerFor(e.Cursor)
	}
}

// Board tells where the cells are in the window.
func (e *Editor) Board() editor.Layout {
	return editor.LayOut(e.ui.View, e.room, image.Pt(e.Draft().Columns, e.Draft().Rows), e.corner)
}

func (e *Editor) chooseTool(tool editor.Tool) {
	e.LiftPen()
	e.Tool = tool
	e.message = e.toolHelp(tool)
}

func (e *Editor) changeTool(by int) { e.chooseTool(kit.Next(e.Tools(), e.Tool, by)) }

func (e *Editor) changeMirror(by int) {
	e.Mirror = kit.Next(editor.Mirrors(), e.Mirror, by)
	e.message = e.mirrorHelp()
}

// finishStroke lifts the pen and saves. It comes before anything that may take the editor off the screen.
func (e *Editor) finishStroke() {
	e.LiftPen()
	e.drag = noDrag
	e.save()
}

// testPlay plays the drawing. If it has a fault, the cursor goes there instead.
func (e *Editor) testPlay() {
	e.finishStroke()
	switch {
	case e.Report().Level != nil:
		e.ui.Nav.Go(route.TestMaze{Level: e.Report().Level})
	case e.Puzzle() != nil:
		e.stopSearches() // The test has searches of its own, and each takes much memory.
		e.ui.Nav.Go(route.TestPuzzle{Puzzle: e.Puzzle()})
	default:
		if fault := e.Report().Faults[0]; fault.OnCell {
			e.moveCursor(fault.Cell)
		}
		e.ui.PlaySound(sfx.Bump)
	}
}

func (e *Editor) close() {
	e.finishStroke()
	e.ui.Nav.Back()
	e.onClose()
}
