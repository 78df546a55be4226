package app

import (
	"snake/internal/audio"
	"snake/internal/effect"
)

func (a *app) perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.Crunch:
		a.sound.Play(audio.Crunch)
	case effect.Beep:
		a.sound.Play(audio.Beep)
	case effect.SaveSettings:
		a.store.ChangeSettings(e.Change)
	case effect.SaveScore:
		a.store.PutScore(e.Entry)
	case effect.SaveProgress:
		a.store.PutProgress(e.Cleared)
	case effect.SaveReplay:
		a.store.PutReplay(e.Name, e.Replay, e.Record)
	case effect.DropReplay:
		a.store.DropReplay(e.Name, e.Started)
	case effect.LoadReplay:
		if r, err := a.store.Replay(e.Name); err != nil {
			a.inbox.Post(err.Error())
		} else {
			e.Then(r)
		}
	case effect.Quit:
		a.done = true
	}
}
