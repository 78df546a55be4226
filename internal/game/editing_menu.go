package game

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"unicode"

	"snake/internal/effect"
	"snake/internal/maze"
	"snake/internal/menu"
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
	return menu.Page{Title: "Editor", Footer: fmt.Sprintf("Saved as you draw, in %s", filepath.Base(e.file.Path)), Rows: []menu.Row{
		menu.Item("Back to the drawing", "", d.back),
		menu.Item("Name", draft.Name, func() { d.open(newNamePrompt(e.shared, d, draft.Name, e.rename)) }),
		menu.Choice("Apples", strconv.Itoa(draft.Apples), func(by int) {
			draft.Apples = min(max(draft.Apples+by, 1), maze.MaxApples)
			e.Replace(draft)
		}),
		menu.Choice("Width", strconv.Itoa(draft.Columns), func(by int) { e.Resize(draft.Columns+by, draft.Rows) }),
		menu.Choice("Height", strconv.Itoa(draft.Rows), func(by int) { e.Resize(draft.Columns, draft.Rows+by) }),
		menu.Choice("Mirror", mirrorName(e.Mirror), e.changeMirror),
		menu.Item("Undo", e.devices.wording("Ctrl+Z", ""), e.Undo),
		menu.Item("Redo", e.devices.wording("Ctrl+Y", ""), e.Redo),
		menu.Item("Copy as text", e.devices.wording("Ctrl+C", ""), thenDo(e.copy)),
		menu.Item("Paste a maze", e.devices.wording("Ctrl+V", ""), thenDo(e.paste)),
		menu.Item("Close the editor", "", thenDo(e.close)),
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
			tell(e.director, "Not copied", err.Error())
		} else {
			e.hovered = "The maze is on the clipboard."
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
			tell(e.director, "Not pasted", "There is no maze on the clipboard that Snake can read.", errorText(err))
			return
		}
		e.Replace(draft)
	}})
}

// faultText is a fault as a sentence.
func faultText(fault maze.Fault) string {
	letters := []rune(fault.Error())
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters) + "."
}

func errorText(err error) string {
	if fault, ok := errors.AsType[maze.Fault](err); ok {
		return faultText(fault)
	}
	return err.Error()
}
