package workshop

import (
	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/view/kit"
)

func (e *Editor) hasChanged() bool { return !e.Draft().Equal(e.file.Draft) }

// kindChange keeps a puzzle's file when the puzzle is made into a maze, which cannot hold its pieces.
type kindChange struct {
	openedPuzzle bool        // the editor was opened on a puzzle
	puzzleFile   editor.File // the file that was left, if any
	needsPath    bool        // the maze is waiting to be given a file
}

func (e *Editor) save() {
	switch {
	case !e.hasChanged() || e.kindChange.needsPath:
	case e.isBackAtPuzzle():
		e.drawings.Delete(e.file.Path, func(error) {}) // The maze has no work of its own, so it may as well stay.
		e.file = e.kindChange.puzzleFile
		e.kindChange.puzzleFile = editor.File{}
	case e.wouldLosePuzzle():
		e.saveAsNewMaze()
	default:
		e.write()
	}
}

func (e *Editor) write() {
	text := e.Draft().Text()
	e.drawings.Save(e.file.Path, text, e.file.Text)
	e.file = editor.File{Path: e.file.Path, Draft: *e.Draft(), Text: text}
}

func (e *Editor) isBackAtPuzzle() bool {
	left := e.kindChange.puzzleFile
	return left.Path != "" && e.Draft().Equal(left.Draft)
}

// wouldLosePuzzle reports whether the drawing is a maze, and its file holds a puzzle that the player has made.
func (e *Editor) wouldLosePuzzle() bool {
	if e.file.IsNew || !e.file.Draft.IsPuzzle || e.Draft().IsPuzzle {
		return false
	}
	return e.kindChange.openedPuzzle || !editor.IsMadeFrom(e.file.Draft, *e.Draft())
}

func (e *Editor) saveAsNewMaze() {
	e.kindChange.needsPath = true
	e.ui.Store.ReserveMazePath("my-maze", func(path string) {
		e.kindChange.needsPath = false
		if e.wouldLosePuzzle() { // The player may have switched back meanwhile.
			e.kindChange.puzzleFile = e.file
			e.file = editor.File{Path: path, IsNew: true}
			e.message = e.ui.T("The maze is a new file. The puzzle is kept.")
		}
		e.save()
	})
}

// saveError is why the last try to save has failed, or nil.
func (e *Editor) saveError() error {
	_, err := e.drawings.Status(e.file.Path)
	return err
}

// saveState tells whether the drawing on the screen is on disk.
func (e *Editor) saveState() kit.Text {
	saved, err := e.drawings.Status(e.file.Path)
	switch {
	case err != nil:
		return kit.Text{Words: e.ui.T("Not saved"), Size: kit.Small, Ink: kit.Alert}
	case !saved || e.hasChanged():
		return kit.Detail(e.ui.T("Saving"))
	case e.file.Loss != nil:
		return kit.Detail(e.ui.T("A change mends the file, and keeps a copy"))
	case e.file.IsNew:
		return kit.Detail(e.ui.T("Nothing to save yet"))
	}
	return kit.Detail(e.ui.T("Saved"))
}

func (e *Editor) copy() {
	if err := e.ui.Copy(e.Draft().Text()); err != nil {
		e.ui.Tell(e.ui.T("Not copied"), err.Error())
		return
	}
	e.message = e.ui.T("Copied. A friend can paste the text into Snake.")
}

func (e *Editor) paste() {
	ui := e.ui
	draft, err := maze.ReadPasted(ui.Paste(), e.Draft().Name)
	if err != nil {
		ui.Tell(ui.T("Not pasted"), ui.T("There is no maze or puzzle on the clipboard."), errorText(err, ui.Words))
		return
	}
	e.replaceWithPasted(draft)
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
	if e.hasChanged() {
		e.write()
	}
}

func (e *Editor) keepCopy() {
	if text := e.Draft().Text(); text != e.lastCopy {
		e.lastCopy = text
		e.ui.Store.KeepMazeCopy(e.file.Path, text)
	}
}
