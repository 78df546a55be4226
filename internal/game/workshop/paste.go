package workshop

import (
	"path/filepath"
	"strings"

	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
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
			w.playMaze(level)
		case playable != nil:
			ui.Nav.Go(route.PlayPuzzle{Puzzle: playable})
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
	effects := w.UI.Effects
	effects.Add(effect.ListMazes{Then: func(_ string, paths []string) {
		var savedPath string
		for _, path := range paths {
			if !strings.HasPrefix(filepath.Base(path), pastedStem) {
				continue
			}
			effects.Add(effect.ReadMaze{Path: path, Then: func(data []byte, _ error) {
				if string(data) == text {
					savedPath = path
				}
			}})
		}
		// Effects are done in order, so the files have been read by the time that this one is answered.
		effects.Add(effect.ReserveMazePath{Stem: pastedStem, Then: func(newPath string) {
			if savedPath == "" {
				savedPath = newPath
				w.Drawings.Save(newPath, text, "")
			}
			then(savedPath)
		}})
	}})
}
