package app

import (
	"snake/internal/audio"
	"snake/internal/game"
)

func (a *app) perform(effect game.Effect) {
	switch effect := effect.(type) {
	case game.Crunch:
		a.sound.Play(audio.Crunch)
	case game.Beep:
		a.sound.Play(audio.Beep)
	case game.SaveSettings:
		a.store.ChangeSettings(effect.Change)
	case game.SaveScore:
		a.store.PutScore(effect.Entry)
	case game.SaveProgress:
		a.store.PutProgress(effect.Cleared)
	case game.SaveReplay:
		a.store.PutReplay(effect.Name, effect.Replay, effect.Record)
	case game.DropReplay:
		a.store.DropReplay(effect.Name, effect.Started)
	case game.LoadReplay:
		if r, err := a.store.Replay(effect.Name); err != nil {
			a.inbox.Post(err.Error())
		} else {
			effect.Then(r)
		}
	case game.Quit:
		a.done = true
	}
}
