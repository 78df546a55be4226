package workshop

import (
	"slices"
	"strconv"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/menu"
)

// editorMenu is the editor's menu. The shortcuts that its rows name work while it is open.
type editorMenu struct {
	*screen.Menu
	editor *Editor

	// These are decided as the menu opens, so that no row moves under the cursor.
	forPad       bool // a pad cannot reach the buttons on the screen
	hasClipboard bool
	wasUnsaved   bool
}

func (e *Editor) openMenu() {
	e.finishStroke()
	e.ui.Notices.Dismiss()
	m := &editorMenu{editor: e, forPad: e.ui.Devices.Pad != 0, hasClipboard: e.ui.Devices.HasKeyboard()}
	m.wasUnsaved = e.saveError() != nil
	m.Menu = screen.NewMenu(e.ui, m.page)
	e.ui.Nav.Open(m)
}

func (m *editorMenu) Handle(event screen.Event) bool {
	e := m.editor
	if event.Kind != screen.Raw || event.Input.Kind != control.KeyPressed {
		return m.Menu.Handle(event)
	}
	switch action, _ := e.ui.Devices.Keyboard().Lookup(event.Input.Key); action {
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

func (m *editorMenu) page() menu.Page {
	e := m.editor
	ui := e.ui
	first := []menu.Row{menu.Item(ui.T("Back to the drawing"), "", ui.Nav.Back)}
	last := []menu.Row{
		menu.Item(ui.T("Where is the file?"), "", func() { ui.Tell(e.Draft().Name, e.file.Path) }),
		menu.Item(ui.T("Close the editor"), "", m.closeAnd(e.close)),
	}
	rows := slices.Concat(m.saveNotes(), first, m.padRows(), m.draftRows(), m.shortcutRows(), last)
	return menu.Page{Title: ui.T("Editor"), Rows: rows}
}

// saveNotes tells why the drawing could not be saved.
func (m *editorMenu) saveNotes() []menu.Row {
	ui := m.editor.ui
	switch err := m.editor.saveError(); {
	case !m.wasUnsaved:
		return nil
	case err != nil:
		return []menu.Row{menu.Note(ui.F("Not saved yet: %s", err.Error()))}
	}
	return []menu.Row{menu.GoodNews(ui.T("Saved"))}
}

func (m *editorMenu) padRows() []menu.Row {
	if !m.forPad {
		return nil
	}
	e := m.editor
	return []menu.Row{
		menu.Choice(e.ui.T("Tool"), e.toolName(e.Tool), e.changeTool),
		menu.Item(e.ui.T("Play"), "", m.closeAnd(e.testPlay)),
	}
}

func (m *editorMenu) draftRows() []menu.Row {
	e := m.editor
	ui := e.ui
	draft := e.Draft()
	number := func(label string, value int, set func(int)) menu.Row {
		return menu.Choice(label, strconv.Itoa(value), func(by int) { set(value + by) })
	}
	kind := ui.T("Maze")
	rule := number(ui.T("Apples"), draft.Apples, e.SetApples)
	if draft.IsPuzzle {
		kind = ui.T("Puzzle")
		rule = number(ui.T("Length"), draft.Length, e.SetLength)
	}
	rows := []menu.Row{
		menu.Item(ui.T("Name"), draft.Name, func() { ui.Nav.Open(newNamePrompt(ui, draft.Name, e.Rename)) }),
		rule,
		number(ui.T("Width"), draft.Columns, e.SetWidth),
		number(ui.T("Height"), draft.Rows, e.SetHeight),
		menu.Choice(ui.T("Kind"), kind, func(int) { e.SwitchKind() }),
	}
	if m.forPad && e.CanMirror() {
		rows = append(rows, menu.Choice(ui.T("Mirror"), e.mirrorName(), e.changeMirror))
	}
	return rows
}

func (m *editorMenu) shortcutRows() []menu.Row {
	e := m.editor
	ui := e.ui
	rows := []menu.Row{
		menu.Item(ui.T("Undo"), ui.Devices.Name(control.Undo), e.Undo),
		menu.Item(ui.T("Redo"), ui.Devices.Name(control.Redo), e.Redo),
	}
	if !m.hasClipboard {
		return rows
	}
	return append(rows,
		menu.Item(ui.T("Copy as text"), ui.Devices.Name(control.Copy), m.closeAnd(e.copy)),
		menu.Item(ui.T("Paste a drawing"), ui.Devices.Name(control.Paste), m.closeAnd(e.paste)),
	)
}
