package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// Drawing is a maze to edit, and its file.
type Drawing struct {
	Path  string
	Draft maze.Draft
	Text  string // that the file holds, if saving over that would lose nothing
}

// ReadDrawing opens the bytes of a file for editing. With none it is a new maze.
func ReadDrawing(path string, data []byte) (Drawing, error) {
	if len(data) == 0 {
		return Drawing{Path: path, Draft: maze.NewDraft(maze.NameOfFile(path), 20, 14)}, nil
	}
	draft, slips, err := maze.ReadDraft(data, maze.NameOfFile(path))
	if len(slips) > 0 {
		data = nil
	}
	return Drawing{path, draft, string(data)}, err
}

// editing is the maze editor. It saves after every change.
type editing struct {
	*shared
	*editor.Editor
	director director
	file     Drawing     // as last saved
	corner   image.Point // the top left cell in view
	hovered  string      // the name of the button under the pointer
	dragging bool
	closed   func()
}

func newEditing(s *shared, d director, file Drawing) *editing {
	return &editing{shared: s, Editor: editor.New(file.Draft), director: d, file: file, closed: func() {}}
}

func (e *editing) isMenu() bool { return true }

func (e *editing) layout() editor.Layout {
	return editor.LayOut(e.view, image.Pt(e.Draft().Columns, e.Draft().Rows), e.corner)
}

// refresh saves a change, and has the bot try it, once the hand has let go.
func (e *editing) refresh() {
	if e.dragging {
		return
	}
	if !e.Draft().Equal(e.file.Draft) {
		text := e.Draft().Text()
		e.effects.Add(effect.SaveMaze{Path: e.file.Path, Text: text, Over: e.file.Text})
		e.file.Draft, e.file.Text = *e.Draft(), text
	}
	if level := e.Report().Level; level != nil {
		e.verdicts.ask(level, func(trial.Result) {})
	}
}

// take has the pointer and the editor's own keys.
func (e *editing) take(in control.Input) bool {
	switch in.Kind {
	case control.Pressed, control.RightClicked:
		e.devices.usePointer()
		e.pressAt(in.At, in.Kind == control.RightClicked)
	case control.Released:
		e.letGo()
	case control.Scrolled:
		e.corner = e.layout().Panned(in.Action.Dir())
	case control.KeyPressed:
		return e.takeKey(in.Key)
	case control.LookedAway, control.Closed:
		e.letGo()
		return false
	default:
		return false
	}
	return true
}

func (e *editing) takeKey(key control.Keystroke) bool {
	tool := int(key.Position) - int(control.Key1)
	switch action, _ := e.devices.keyboard().Lookup(key); {
	case action == control.Quit:
		e.letGo()
		return false
	case action == control.Paste: // a maze, not a challenge
		e.paste()
	case action != control.None:
		return false
	case tool >= 0 && tool < len(editor.Tools()):
		e.choose(editor.Tools()[tool])
	case tool == len(editor.Tools()):
		e.changeMirror(1)
	default:
		return false
	}
	return true
}

func (e *editing) act(action control.Action) {
	e.hovered = ""
	// A pad's A is its main button, as Space is the keyboard's.
	pen, play := control.Pause, control.Confirm
	if e.devices.pad != 0 {
		pen, play = play, pen
	}
	switch action {
	case control.Up, control.Down, control.Left, control.Right:
		e.MoveTo(e.Cursor.Toward(action.Dir()))
		e.corner = e.layout().CornerFor(e.Cursor)
	case pen:
		e.togglePen()
	case play:
		e.rehearse()
	case control.Rewind:
		e.Press(editor.Eraser)
		e.Lift()
	case control.StepBack:
		e.choose(menu.Next(editor.Tools(), e.Tool, -1))
	case control.StepOn:
		e.choose(menu.Next(editor.Tools(), e.Tool, 1))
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

func (e *editing) togglePen() {
	if e.Drawing() {
		e.Lift()
	} else {
		e.Press(e.Tool)
	}
}

func (e *editing) choose(tool editor.Tool) {
	e.Lift()
	e.Tool = tool
}

func (e *editing) changeMirror(by int) { e.Mirror = menu.Next(editor.Mirrors(), e.Mirror, by) }

func (e *editing) point(at image.Point, _ bool) {
	if !e.dragging {
		hovered, _ := buttonAt(e.buttons(), at)
		e.hovered = hovered.name
	}
	// A pen that a key has put down is not the pointer's to drag.
	if l := e.layout(); e.dragging || at.In(l.Area) && !e.Drawing() {
		e.MoveTo(l.CellAt(at))
	}
}

func (e *editing) pressAt(at image.Point, erase bool) {
	e.letGo()
	l, tool := e.layout(), e.Tool
	if erase {
		tool = editor.Eraser
	}
	if b, found := buttonAt(e.buttons(), at); found && !erase {
		b.press()
	} else if at.In(l.Area) {
		e.MoveTo(l.CellAt(at))
		e.Press(tool)
		e.dragging = true
	}
}

func (e *editing) letGo() {
	e.Lift()
	e.dragging = false
	e.refresh()
}

func (e *editing) rehearse() {
	e.letGo()
	if level := e.Report().Level; level != nil {
		e.director.rehearse(level)
		return
	}
	if fault := e.Report().Faults[0]; fault.OnCell {
		e.MoveTo(fault.Cell)
		e.corner = e.layout().CornerFor(fault.Cell)
	}
	e.play(effect.Beep)
}

// canPan reports whether some of the drawing lies out of view on a side.
func (e *editing) canPan(l editor.Layout, d world.Dir) bool {
	beyond := l.Cells.Add(image.Point(world.Cell{}.Toward(d)))
	return beyond.In(image.Rect(0, 0, e.Draft().Columns, e.Draft().Rows))
}
