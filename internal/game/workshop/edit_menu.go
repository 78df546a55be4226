package workshop

import (
	"strconv"

	"snake/internal/control"
	"snake/internal/game/levels"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// editorMenu is the editor's menu. The shortcuts that its rows name work while it is open.
type editorMenu struct {
	*screen.Page
	editor *Editor

	// These are decided as the menu opens, so that no row moves under the focus.
	forPad       bool // a pad cannot reach the buttons on the screen
	hasClipboard bool
	wasUnsaved   bool
}

func (e *Editor) openMenu() {
	e.finishStroke()
	e.ui.Notices.Dismiss()
	m := &editorMenu{editor: e, forPad: e.ui.Devices.Pad != 0, hasClipboard: e.ui.Devices.HasKeyboard()}
	m.wasUnsaved = e.saveError() != nil
	m.Page = e.ui.NewPage(m.describe)
	e.ui.Nav.Open(m)
}

func (m *editorMenu) Handle(event screen.Event) bool {
	e := m.editor
	switch {
	case event.Kind == screen.Update:
		e.Handle(event) // The editor is out of view, but it still saves and judges each change.
	case event.Kind == screen.Raw && event.Input.Kind == control.KeyPressed:
		return m.takeShortcut(event.Input.Key)
	case event.Kind == screen.Act && event.Action == control.Menu:
		e.ui.Nav.Back()
		return false
	}
	return m.Page.Handle(event)
}

// Title is the editor's.
func (m *editorMenu) Title() string { return m.editor.Title() }

func (m *editorMenu) takeShortcut(key control.Keystroke) (used bool) {
	e := m.editor
	switch action, _ := e.ui.Devices.Keyboard().Lookup(key); action {
	case control.Undo:
		e.Undo()
	case control.Redo:
		e.Redo()
	case control.Copy:
		m.closeAnd(e.copy)()
	case control.Paste:
		m.closeAnd(e.paste)()
	default:
		return false
	}
	return true
}

func (m *editorMenu) closeAnd(do func()) func() {
	return func() {
		m.editor.ui.Nav.Back()
		do()
	}
}

func (m *editorMenu) describe() kit.Page {
	e := m.editor
	ui := e.ui
	back := kit.Primary(ui.T("Back to the drawing"), ui.Nav.Back)
	where := kit.Button(ui.T("Where is the file?"), func() { ui.Tell(e.Draft().Name, e.file.Path) })
	thumbnail := ui.Looks.OfMode(match.Maze).Thumbnail(look.DraftSnapshot(*e.Draft(), levels.OwnGround))
	return kit.Page{
		Title: ui.T("Editor"),
		Body:  kit.Column(m.saveNote(), m.playButtons(), m.padChoices(), m.draftChoices(), m.shortcutButtons(), where),
		Side:  kit.Panel(kit.Raised, kit.Picture{Draw: thumbnail, Width: 10, Height: 7, Tallest: 0.75}),
		Foot:  kit.Row(back, kit.Button(ui.T("Close the editor"), m.closeAnd(e.close))),
	}
}

// saveNote tells why the drawing could not be saved.
func (m *editorMenu) saveNote() kit.Node {
	ui := m.editor.ui
	switch err := m.editor.saveError(); {
	case !m.wasUnsaved:
		return nil
	case err != nil:
		return kit.Text{Words: ui.F("Not saved yet: %s", err.Error()), Size: kit.Small, Ink: kit.Alert}
	}
	return kit.Text{Words: ui.T("Saved"), Size: kit.Small, Ink: kit.Accent}
}

func (m *editorMenu) playButtons() kit.Node {
	e := m.editor
	watch := kit.Button(e.ui.T("Watch the solution"), m.closeAnd(e.watchSolution))
	return kit.Row(kit.Button(e.ui.T("Play"), m.closeAnd(e.testPlay)), kit.If(e.Draft().IsPuzzle, watch))
}

func (m *editorMenu) padChoices() kit.Node {
	e := m.editor
	tool := kit.Choice(e.ui.T("Tool"), e.toolName(e.Tool), e.changeTool)
	mirror := kit.Choice(e.ui.T("Mirror"), e.mirrorName(), e.changeMirror)
	return kit.If(m.forPad, kit.Column(tool, kit.If(e.CanMirror(), mirror)))
}

func (m *editorMenu) draftChoices() kit.Node {
	e := m.editor
	ui := e.ui
	draft := e.Draft()
	number := func(label string, value int, set func(int)) kit.Node {
		return kit.Choice(label, strconv.Itoa(value), func(by int) { set(value + by) })
	}
	kind := ui.T("Maze")
	rule := number(ui.T("Apples"), draft.Apples, e.SetApples)
	if draft.IsPuzzle {
		kind = ui.T("Puzzle")
		rule = number(ui.T("Length"), draft.Length, e.SetLength)
	}
	name := kit.Button(ui.T("Name"), func() { ui.Nav.Open(newNamePrompt(ui, draft.Name, e.Rename)) })
	present := kit.Text{Words: draft.Name, Align: kit.Right, MostLines: 1}
	name.Face = kit.Line(kit.Label(name.Label), kit.Stretch(present))
	return kit.Column(
		name,
		rule,
		number(ui.T("Width"), draft.Columns, e.SetWidth),
		number(ui.T("Height"), draft.Rows, e.SetHeight),
		kit.Choice(ui.T("Kind"), kind, func(int) { e.SwitchKind() }),
	)
}

func (m *editorMenu) shortcutButtons() kit.Node {
	e := m.editor
	ui := e.ui
	shortcut := func(label string, action control.Action, press func()) kit.Node {
		return kit.Button(label, press).WithHelp(ui.Devices.Hint(action, label))
	}
	clipboard := kit.Row(
		shortcut(ui.T("Copy as text"), control.Copy, m.closeAnd(e.copy)),
		shortcut(ui.T("Paste a drawing"), control.Paste, m.closeAnd(e.paste)),
	)
	history := kit.Row(shortcut(ui.T("Undo"), control.Undo, e.Undo), shortcut(ui.T("Redo"), control.Redo, e.Redo))
	return kit.Column(history, kit.If(m.hasClipboard, clipboard))
}
