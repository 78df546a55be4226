package workshop

import (
	"image/color"

	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
	"snake/internal/view/theme"
)

func (e *Editor) hasChanged() bool { return !e.Draft().Equal(e.file.Draft) }

func (e *Editor) save() {
	if !e.hasChanged() {
		return
	}
	text := e.Draft().Text()
	e.drawings.Save(e.file.Path, text, e.file.Text)
	e.file = editor.File{Path: e.file.Path, Draft: *e.Draft(), Text: text}
}

// saveError is why the last try to save has failed, or nil.
func (e *Editor) saveError() error {
	_, err := e.drawings.Status(e.file.Path)
	return err
}

// saveState tells whether the drawing on the screen is on disk.
func (e *Editor) saveState(colours *theme.Theme) (string, color.RGBA) {
	saved, err := e.drawings.Status(e.file.Path)
	switch {
	case err != nil:
		return e.ui.T("Not saved"), colours.Alert
	case !saved || e.hasChanged():
		return e.ui.T("Saving"), colours.Quiet
	case e.file.Loss != nil:
		return e.ui.T("A change mends the file, and keeps a copy"), colours.Quiet
	case e.file.IsNew:
		return e.ui.T("Nothing to save yet"), colours.Quiet
	}
	return e.ui.T("Saved"), colours.Quiet
}

func (e *Editor) copy() {
	e.ui.Effects.Add(effect.Copy{Text: e.Draft().Text(), Then: func(err error) {
		if err != nil {
			e.ui.Tell(e.ui.T("Not copied"), err.Error())
			return
		}
		e.message = e.ui.T("Copied. A friend can paste the text into Snake.")
	}})
}

func (e *Editor) paste() {
	ui := e.ui
	ui.Effects.Add(effect.Paste{Then: func(text string) {
		draft, err := maze.ReadPasted(text, e.Draft().Name)
		if err != nil {
			ui.Tell(ui.T("Not pasted"), ui.T("There is no maze or puzzle on the clipboard."), errorText(err, ui.Words))
			return
		}
		e.replaceWithPasted(draft)
	}})
}

// replaceWithPasted first keeps the player's work in a file of its own, because Undo does not outlast the editor.
func (e *Editor) replaceWithPasted(draft maze.Draft) {
	e.finishStroke()
	e.message = e.ui.T("Pasted.")
	if !e.file.IsNew && !draft.Equal(*e.Draft()) {
		e.keepCopy()
		e.message = e.ui.T("Pasted. The drawing from before is kept as a copy.")
	}
	e.Replace(draft)
	e.save()
}

func (e *Editor) keepCopy() {
	if text := e.Draft().Text(); text != e.lastCopy {
		e.lastCopy = text
		e.ui.Effects.Add(effect.KeepMazeCopy{Path: e.file.Path, Text: text})
	}
}
