package app

import (
	"snake/internal/audio"
	"snake/internal/effect"
)

func (a *app) perform(e effect.Effect) {
	switch e.(type) {
	case effect.Crunch:
		a.sound.Play(audio.Crunch)
	case effect.Beep:
		a.sound.Play(audio.Beep)
	case effect.Quit:
		a.done = true
	default:
		a.store.Perform(e)
	}
}
