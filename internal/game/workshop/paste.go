package workshop

import (
	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/player/effect"
)

// PlayPasted opens a maze or a puzzle from the clipboard, under a path of its own.
func (w *Workshop) PlayPasted(draft maze.Draft) {
	w.UI.Effects.Add(effect.ReserveMazePath{Stem: "pasted", Then: func(path string) {
		w.UI.Nav.Open(w.Edit(editor.File{Path: path, Draft: draft}))
	}})
}

// OwnMazes makes the picker, opened on the player's own mazes.
func (w *Workshop) OwnMazes() *Picker {
	p := w.Picker()
	p.move(len(w.Campaign.Levels()) - p.selected)
	return p
}
