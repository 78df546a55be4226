package game

import (
	"errors"
	"path/filepath"
	"strconv"
	"unicode"

	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

func (e *editing) openMenu() {
	e.letGo()
	e.director.openPage(e.menuPage)
}

func (e *editing) menuPage() menu.Page {
	d, draft := e.director, *e.Draft()
	thenDo := func(do func()) func() {
		return func() {
			d.back()
			do()
		}
	}
	return menu.Page{Title: e.T("Editor"), Footer: e.F("Saved as you draw, in %s", filepath.Base(e.file.Path)), Rows: []menu.Row{
		menu.Item(e.T("Back to the drawing"), "", d.back),
		menu.Item(e.T("Name"), draft.Name, func() { d.open(newNamePrompt(e.shared, d, draft.Name, e.rename)) }),
		menu.Choice(e.T("Apples"), strconv.Itoa(draft.Apples), func(by int) {
			draft.Apples = min(max(draft.Apples+by, 1), maze.MaxApples)
			e.Replace(draft)
		}),
		menu.Choice(e.T("Width"), strconv.Itoa(draft.Columns), func(by int) { e.Resize(draft.Columns+by, draft.Rows) }),
		menu.Choice(e.T("Height"), strconv.Itoa(draft.Rows), func(by int) { e.Resize(draft.Columns, draft.Rows+by) }),
		menu.Choice(e.T("Mirror"), e.mirrorName(e.Mirror), e.changeMirror),
		menu.Item(e.T("Undo"), e.devices.wording(e.T("Ctrl+Z"), ""), e.Undo),
		menu.Item(e.T("Redo"), e.devices.wording(e.T("Ctrl+Y"), ""), e.Redo),
		menu.Item(e.T("Copy as text"), e.devices.wording(e.T("Ctrl+C"), ""), thenDo(e.copy)),
		menu.Item(e.T("Paste a maze"), e.devices.wording(e.T("Ctrl+V"), ""), thenDo(e.paste)),
		menu.Item(e.T("Close the editor"), "", thenDo(e.close)),
	}}
}

func (e *editing) close() {
	e.director.back()
	e.closed()
}

func (e *editing) rename(name string) {
	draft := *e.Draft()
	draft.Name = maze.TidyName(name)
	e.Replace(draft)
}

func (e *editing) copy() {
	e.effects.Add(effect.Copy{Text: e.Draft().Text(), Then: func(err error) {
		if err != nil {
			e.tell(e.director, e.T("Not copied"), err.Error())
		} else {
			e.hovered = e.T("The maze is on the clipboard.")
		}
	}})
}

// paste replaces the drawing, which Undo brings back.
func (e *editing) paste() {
	e.effects.Add(effect.Paste{Then: func(text string) {
		draft, slips, err := maze.ReadDraft([]byte(text), e.Draft().Name)
		if err == nil && len(slips) > 0 {
			err = slips[0]
		}
		if err != nil {
			e.tell(e.director, e.T("Not pasted"), e.T("There is no maze on the clipboard that Snake can read."), e.errorText(err))
			return
		}
		e.Replace(draft)
	}})
}

// faultText is a fault as a sentence.
func (s *shared) faultText(fault maze.Fault) string {
	letters := []rune(fault.In(s.Catalogue))
	letters[0] = unicode.ToUpper(letters[0])
	// Translators: this ends a sentence.
	return s.F("%s.", string(letters))
}

func (s *shared) errorText(err error) string {
	if fault, ok := errors.AsType[maze.Fault](err); ok {
		return s.faultText(fault)
	}
	return err.Error()
}
