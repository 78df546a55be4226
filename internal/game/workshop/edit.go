package workshop

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/campaign"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

// Editor is the screen on which a maze is drawn. It saves after every change.
type Editor struct {
	*editor.Editor
	ui       *screen.UI
	trials   *campaign.Trials
	file     editor.File // as it was last saved
	corner   image.Point // the top left cell in view
	tooltip  string      // the name of the button under the pointer
	dragging bool
	onClose  func()
}

// Edit makes the editor's screen for a file.
func (w *Workshop) Edit(file editor.File) *Editor {
	return &Editor{Editor: editor.New(file.Draft), ui: w.UI, trials: w.Trials, file: file, onClose: func() {}}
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
	case screen.Update:
		e.saveChanges()
	}
	return false
}

// Layout tells where the cells and the buttons are in the window.
func (e *Editor) Layout() editor.Layout {
	return editor.LayOut(e.ui.View, image.Pt(e.Draft().Columns, e.Draft().Rows), e.corner)
}

// saveChanges saves the maze and has the bot try it, but not in the middle of a drag.
func (e *Editor) saveChanges() {
	if e.dragging {
		return
	}
	if !e.Draft().Equal(e.file.Draft) {
		text := e.Draft().Text()
		e.ui.Effects.Add(effect.SaveMaze{Path: e.file.Path, Text: text, Over: e.file.Text})
		e.file.Draft = *e.Draft()
		e.file.Text = text
	}
	if level := e.Report().Level; level != nil {
		e.trials.Run(level, func(trial.Result) {})
	}
}

// takeInput uses the pointer and the editor's own keys, and leaves other inputs to be turned into actions.
func (e *Editor) takeInput(in control.Input) bool {
	switch in.Kind {
	case control.Pressed, control.RightClicked:
		e.ui.Devices.UsePointer()
		e.pressAt(in.At, in.Kind == control.RightClicked)
	case control.Released:
		e.endStroke()
	case control.Scrolled:
		e.corner = e.Layout().Panned(in.Action.Dir())
	case control.KeyPressed:
		return e.takeKey(in.Key)
	case control.LookedAway, control.Closed:
		e.endStroke()
		return false
	default:
		return false
	}
	return true
}

func (e *Editor) takeKey(key control.Keystroke) bool {
	tool := int(key.Position) - int(control.Key1)
	action, _ := e.ui.Devices.Keyboard().Lookup(key)
	switch {
	case action == control.Quit:
		e.endStroke()
		return false
	case action == control.Paste: // a maze, not a challenge
		e.paste()
	case action != control.None:
		return false
	case tool >= 0 && tool < len(e.Tools()):
		e.choose(e.Tools()[tool])
	case tool == len(e.Tools()):
		e.changeMirror(1)
	default:
		return false
	}
	return true
}

func (e *Editor) act(action control.Action) {
	e.tooltip = ""
	// A pad's A is its main button, as Space is the keyboard's.
	pen := control.Pause
	play := control.Confirm
	if e.ui.Devices.Pad != 0 {
		pen, play = play, pen
	}
	switch action {
	case control.Up, control.Down, control.Left, control.Right:
		e.MoveTo(e.Cursor.Toward(action.Dir()))
		e.corner = e.Layout().CornerFor(e.Cursor)
	case pen:
		e.togglePen()
	case play:
		e.testPlay()
	case control.Rewind:
		e.UseTool(editor.Eraser)
		e.LiftPen()
	case control.StepBack:
		e.choose(menu.Next(e.Tools(), e.Tool, -1))
	case control.StepOn:
		e.choose(menu.Next(e.Tools(), e.Tool, 1))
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

func (e *Editor) togglePen() {
	if e.PenIsDown() {
		e.LiftPen()
	} else {
		e.UseTool(e.Tool)
	}
}

func (e *Editor) choose(tool editor.Tool) {
	e.LiftPen()
	e.Tool = tool
}

func (e *Editor) changeMirror(by int) { e.Mirror = menu.Next(editor.Mirrors(), e.Mirror, by) }

func (e *Editor) hover(at image.Point) {
	if !e.dragging {
		hovered, _ := e.buttons().At(at)
		e.tooltip = hovered.Tooltip
	}
	// A pen that a key has put down is not the pointer's to drag.
	if l := e.Layout(); e.dragging || at.In(l.Area) && !e.PenIsDown() {
		e.MoveTo(l.CellAt(at))
	}
}

func (e *Editor) pressAt(at image.Point, erase bool) {
	e.endStroke()
	l := e.Layout()
	tool := e.Tool
	if erase {
		tool = editor.Eraser
	}
	if b, found := e.buttons().At(at); found && !erase {
		b.Press()
	} else if at.In(l.Area) {
		e.MoveTo(l.CellAt(at))
		e.UseTool(tool)
		e.dragging = true
	}
}

func (e *Editor) endStroke() {
	e.LiftPen()
	e.dragging = false
	e.saveChanges()
}

func (e *Editor) testPlay() {
	e.endStroke()
	if level := e.Report().Level; level != nil {
		e.ui.Nav.Go(route.TestPlay{Level: level})
		return
	}
	if e.Puzzle() != nil {
		e.ui.Nav.Go(route.TestPuzzle{Puzzle: e.Puzzle()})
		return
	}
	if fault := e.Report().Faults[0]; fault.OnCell {
		e.MoveTo(fault.Cell)
		e.corner = e.Layout().CornerFor(fault.Cell)
	}
	e.ui.PlaySound(effect.Beep)
}
