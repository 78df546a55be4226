package app

import (
	"github.com/veandco/go-sdl2/sdl"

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

// apply changes only what differs: each of these is a call to the window system.
func (a *app) apply(status game.Status) {
	if status.Title != a.shown.Title {
		a.window.setTitle(status.Title)
	}
	if err := a.window.setFullscreen(status.Fullscreen); err != nil {
		a.console.Warn("cannot switch full screen: " + err.Error())
	}
	if status.Cursor != a.shown.Cursor {
		toggle := sdl.DISABLE
		if status.Cursor {
			toggle = sdl.ENABLE
		}
		_, _ = sdl.ShowCursor(toggle) // a console may have no cursor
	}
	if status.KeepAwake != a.shown.KeepAwake {
		if status.KeepAwake {
			sdl.DisableScreenSaver()
		} else {
			sdl.EnableScreenSaver()
		}
	}
	a.shown = status
}
