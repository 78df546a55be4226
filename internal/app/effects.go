package app

import (
	"snake/internal/effect"
)

func (a *app) perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.Play:
		a.sound.Play(e.Sound)
	case effect.Quit:
		a.done = true
	default:
		a.store.Perform(e)
	}
}
