package workshop

import (
	"image"
	"slices"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/world"
)

// drag is the state of a stroke that is made with the mouse or a finger.
type drag uint8

const (
	noDrag drag = iota
	dragOnDrawing
	dragBesideDrawing
)

// takeInput uses strokes on the drawing and the editor's own keys. It leaves other inputs to be turned into events.
func (e *Editor) takeInput(in control.Input) (used bool) {
	if e.drag != noDrag && endsDrag(in.Kind) {
		e.finishStroke()
	}
	switch in.Kind {
	case control.Pointed:
		return e.dragTo(in.At)
	case control.Pressed:
		return e.beginDrag(in.At, e.Tool)
	case control.RightClicked:
		return e.beginDrag(in.At, editor.Eraser)
	case control.KeyPressed:
		return e.takeKey(in.Key)
	}
	return false
}

// endsDrag is true of all that could take the editor off the screen, so that the stroke is saved first.
func endsDrag(kind control.Kind) bool {
	return slices.Contains([]control.Kind{
		control.Released, control.Pressed, control.RightClicked, control.KeyPressed, control.PadPressed,
		control.FocusLost, control.Dropped, control.Closed,
	}, kind)
}

// beginDrag reports whether the point is on the drawing.
func (e *Editor) beginDrag(at image.Point, tool editor.Tool) bool {
	l := e.Board()
	if !at.In(l.Area) {
		return false
	}
	e.ui.Devices.UsePointer()
	e.message = ""
	e.LiftPen()
	e.MoveTo(l.CellAt(at))
	e.useTool(tool)
	e.drag = dragOnDrawing
	return true
}

// dragTo reports whether a drag is under way. It draws only while the pointer is on the drawing, but a wall that is
// dragged over the edge still reaches the edge.
func (e *Editor) dragTo(at image.Point) bool {
	if e.drag == noDrag {
		return false
	}
	l := e.Board()
	isOnDrawing := at.In(l.Area)
	switch {
	case e.drag == dragOnDrawing && (isOnDrawing || !e.PenErases()):
		e.MoveTo(l.CellAt(at))
	case isOnDrawing:
		e.JumpTo(l.CellAt(at))
	}
	e.drag = dragBesideDrawing
	if isOnDrawing {
		e.drag = dragOnDrawing
	}
	return true
}

// useTool also clears away the warnings, which age with ticks, and so would never leave the editor.
func (e *Editor) useTool(tool editor.Tool) {
	e.ui.Notices.Dismiss()
	e.UseTool(tool)
}

func (e *Editor) hover(at image.Point) {
	e.message = e.tooltipAt(at)
	// A pen that a key has put down is not the pointer's to move.
	if l := e.Board(); at.In(l.Area) && !e.PenIsDown() {
		e.MoveTo(l.CellAt(at))
	}
}

// click presses a button, or scrolls the drawing by the arrow beside it.
func (e *Editor) click(at image.Point) {
	if e.drag != noDrag {
		return // A resting thumb has been lifted.
	}
	layout := e.Layout()
	e.LiftPen()
	e.message = ""
	board := e.Board()
	for _, dir := range world.Dirs() {
		if board.CanScroll(dir) && at.In(board.Margin(dir)) {
			e.corner = board.Scrolled(dir)
			return
		}
	}
	layout.Click(at)
}

// takeKey pastes, and lets the digits press the buttons of the tools.
func (e *Editor) takeKey(key control.Keystroke) (used bool) {
	action, _ := e.ui.Devices.Keyboard().Lookup(key)
	index := int(key.Position) - int(control.Key1)
	tools := e.toolButtons()
	var use func()
	switch {
	case action == control.Paste: // In the editor, Ctrl+V pastes a drawing, and never a challenge.
		use = e.paste
	case action == control.None && index >= 0 && index < len(tools):
		use = tools[index].press
	default:
		return false
	}
	if !key.Repeat {
		e.ui.Devices.UseKeys(control.FirstKeys)
		use()
	}
	return true
}

// penAndPlay is the actions that work the pen and that play the drawing.
// The pen has the main button, which is Space on a keyboard and A on a pad.
func (e *Editor) penAndPlay() (pen, play control.Action) {
	if e.ui.Devices.Pad != 0 {
		return control.Confirm, control.Pause
	}
	return control.Pause, control.Confirm
}

func (e *Editor) act(action control.Action) {
	e.message = ""
	pen, play := e.penAndPlay()
	switch action {
	case control.Up, control.Down, control.Left, control.Right:
		e.moveCursor(e.Cursor.Toward(action.Dir()))
	case pen:
		e.togglePen()
	case play:
		e.testPlay()
	case control.Rewind:
		e.useTool(editor.Eraser)
		e.LiftPen()
	case control.StepBack:
		e.changeTool(-1)
	case control.StepOn:
		e.changeTool(1)
	case control.Undo:
		e.Undo()
	case control.Redo:
		e.Redo()
	case control.Copy:
		e.copy()
	case control.Back, control.Menu:
		e.openMenu()
	}
}

// moveCursor scrolls the drawing along with the cursor.
func (e *Editor) moveCursor(to world.Cell) {
	e.MoveTo(to)
	e.corner = e.Board().CornerFor(e.Cursor)
}

func (e *Editor) togglePen() {
	if e.PenIsDown() {
		e.LiftPen()
	} else {
		e.useTool(e.Tool)
	}
}
