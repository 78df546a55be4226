package workshop

import (
	"path/filepath"
	"strconv"

	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

func (e *Editor) openMenu() {
	e.endStroke()
	e.ui.OpenMenu(e.menuPage)
}

func (e *Editor) menuPage() menu.Page {
	nav := e.ui.Nav
	draft := *e.Draft()
	closeAnd := func(do func()) func() {
		return func() {
			nav.Back()
			do()
		}
	}
	return menu.Page{Title: e.ui.T("Editor"), Footer: e.ui.F("Saved as you draw, in %s", filepath.Base(e.file.Path)), Rows: []menu.Row{
		menu.Item(e.ui.T("Back to the drawing"), "", nav.Back),
		menu.Item(e.ui.T("Name"), draft.Name, func() { nav.Open(newNamePrompt(e.ui, draft.Name, e.rename)) }),
		menu.Choice(e.ui.T("Apples"), strconv.Itoa(draft.Apples), func(by int) {
			draft.Apples = min(max(draft.Apples+by, 1), maze.MaxApples)
			e.Replace(draft)
		}),
		menu.Choice(e.ui.T("Width"), strconv.Itoa(draft.Columns), func(by int) { e.SetWidth(draft.Columns + by) }),
		menu.Choice(e.ui.T("Height"), strconv.Itoa(draft.Rows), func(by int) { e.SetHeight(draft.Rows + by) }),
		menu.Choice(e.ui.T("Mirror"), e.mirrorName(), e.changeMirror),
		menu.Item(e.ui.T("Undo"), e.ui.Devices.Wording(e.ui.T("Ctrl+Z"), ""), e.Undo),
		menu.Item(e.ui.T("Redo"), e.ui.Devices.Wording(e.ui.T("Ctrl+Y"), ""), e.Redo),
		menu.Item(e.ui.T("Copy as text"), e.ui.Devices.Wording(e.ui.T("Ctrl+C"), ""), closeAnd(e.copy)),
		menu.Item(e.ui.T("Paste a maze"), e.ui.Devices.Wording(e.ui.T("Ctrl+V"), ""), closeAnd(e.paste)),
		menu.Item(e.ui.T("Close the editor"), "", closeAnd(e.close)),
	}}
}

func (e *Editor) close() {
	e.ui.Nav.Back()
	e.onClose()
}

func (e *Editor) rename(name string) {
	draft := *e.Draft()
	draft.Name = maze.TidyName(name)
	e.Replace(draft)
}

func (e *Editor) copy() {
	e.ui.Effects.Add(effect.Copy{Text: e.Draft().Text(), Then: func(err error) {
		if err != nil {
			e.ui.Tell(e.ui.T("Not copied"), err.Error())
		} else {
			e.tooltip = e.ui.T("The maze is on the clipboard.")
		}
	}})
}

// paste replaces the drawing, which Undo brings back.
func (e *Editor) paste() {
	e.ui.Effects.Add(effect.Paste{Then: func(text string) {
		draft, slips, err := maze.ReadDraft([]byte(text), e.Draft().Name)
		if err == nil && len(slips) > 0 {
			err = slips[0]
		}
		if err != nil {
			e.ui.Tell(e.ui.T("Not pasted"), e.ui.T("There is no maze on the clipboard that Snake can read."), errorText(err, e.ui.Words))
			return
		}
		e.Replace(draft)
	}})
}

func (e *Editor) mirrorName() string {
	return [...]string{
		editor.NoMirror:  e.ui.T("Off"),
		editor.LeftRight: e.ui.T("Left and right"),
		editor.TopBottom: e.ui.T("Top and bottom"),
		editor.FourWays:  e.ui.T("Four ways"),
	}[e.Mirror]
}
