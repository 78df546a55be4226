package app

import (
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/game"
)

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
		a.window.keepAwake(status.KeepAwake)
	}
	if status.Typing && !a.shown.Typing {
		sdl.StartTextInput()
	} else if a.shown.Typing && !status.Typing {
		sdl.StopTextInput()
	}
	a.shown = status
}
