package app

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/game"
)

// apply puts the window in a state. It changes only what differs, since each change is a call to the window system.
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
		_, _ = sdl.ShowCursor(toggle) // A console may have no cursor.
	}
	status.KeepAwake = status.KeepAwake || a.padUse.active
	if status.KeepAwake != a.shown.KeepAwake {
		a.window.keepAwake(status.KeepAwake)
	}
	if status.Grab != a.shown.Grab {
		a.window.grab(status.Grab)
	}
	if status.Typing && (!a.shown.Typing || status.TextBox != a.shown.TextBox) {
		a.window.setTextBox(status.TextBox)
	}
	if status.Typing && !a.shown.Typing {
		sdl.StartTextInput()
	} else if a.shown.Typing && !status.Typing {
		sdl.StopTextInput()
	}
	a.shown = status
}

// setTextBox tells an input method where text is typed, in pixels, so that its candidates appear beside it.
func (w *window) setTextBox(box image.Rectangle) {
	density := w.Density()
	units := func(pixels int) int32 { return int32(float64(pixels) / density) }
	sdl.SetTextInputRect(&sdl.Rect{X: units(box.Min.X), Y: units(box.Min.Y), W: units(box.Dx()), H: units(box.Dy())})
}

// grab keeps the pointer in the window, and keys such as Alt+Tab and Alt+F4 from the window manager.
func (w *window) grab(on bool) {
	sdl.SetHint(sdl.HINT_GRAB_KEYBOARD, "1")
	sdl.SetHint("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
	w.native.SetGrab(on)
}
