package workshop

import (
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/modes/maze"
)

// pastedStem begins the name of a file that came from the clipboard.
const pastedStem = "pasted"

// PlayPasted saves a maze or a puzzle from the clipboard among the player's own, and plays it.
// One that has a fault goes to the editor.
func (w *Workshop) PlayPasted(draft maze.Draft) {
	ui := w.UI
	level, playable, _ := check(draft)
	play := func(path string) {
		switch {
		case level != nil:
			w.Mazes.Card(level).Open()
		case playable != nil:
			w.Puzzles.Card(playable).Open()
		default:
			ui.Nav.Go(route.Home{}) // this closes an editor that may have the same file open
			ui.Nav.Open(w.Edit(editor.File{Path: path, Draft: draft, Text: draft.Text()}))
		}
	}
	w.savePasted(draft.Text(), play)
}

// savePasted saves a text, and passes its path to the callback.
// A text that was pasted before is not saved a second time.
func (w *Workshop) savePasted(text string, then func(path string)) {
	files := w.UI.Store
	saveAs := func(path string) {
		w.Drawings.Save(path, text, "")
		then(path)
	}
	w.pasting.Cancel()
	w.pasting = files.FindMaze(pastedStem, func(data []byte) bool { return string(data) == text }, func(path string) {
		if path == "" {
			w.pasting = files.ReserveMazePath(pastedStem, saveAs)
		} else {
			then(path)
		}
	})
}
