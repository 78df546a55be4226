package app

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/player/effect"
)

func (a *app) perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.Play:
		a.sound.Play(e.Sound)
	case effect.Copy:
		e.Then(sdl.SetClipboardText(e.Text))
	case effect.Paste:
		text, _ := sdl.GetClipboardText() // a clipboard that cannot be read counts as empty
		e.Then(text)
	case effect.TryMaze:
		a.trials.start(e)
	case effect.Quit:
		a.done = true
	default:
		a.store.Perform(e)
	}
}
