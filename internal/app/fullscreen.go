package app

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

func (w *window) setFullscreen(on bool) error {
	// A console has no windows: SDL would switch the screen to a smaller mode.
	on = on || w.driver == bareConsole
	if on == w.fullscreen {
		return nil
	}
	w.fullscreen = on
	switch {
	case !w.desktop.WindowManager:
		return w.fillScreen(on)
	case on:
		return w.native.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP)
	}
	return w.native.SetFullscreen(0)
}

// lostFullscreen reports that SDL has forgotten a request for full screen, as
// sdl2-compat does on Wayland when a new renderer makes it replace the window.
func (w *window) lostFullscreen() bool {
	return w.fullscreen && w.desktop.WindowManager && w.native.GetFlags()&sdl.WINDOW_FULLSCREEN == 0
}

// fillScreen imitates full screen on X with no window manager to ask for it.
// The window then has no borders, so giving it the screen's size is enough.
func (w *window) fillScreen(on bool) error {
	if !on {
		w.resize(w.windowed, w.usableArea())
		return nil
	}
	width, height := w.native.GetSize()
	w.windowed = image.Pt(int(width), int(height))
	screen, err := sdl.GetDisplayBounds(w.display())
	if err == nil {
		w.resize(image.Pt(int(screen.W), int(screen.H)), screen)
	}
	return err
}

// fullscreenChange reports a switch of full screen since the last call. It looks
// for a change, not for a difference from what was asked, because a window
// manager answers in its own time or not at all.
func (w *window) fullscreenChange() (on, switched bool) {
	if !w.desktop.WindowManager || w.driver == bareConsole {
		return false, false
	}
	flags := w.native.GetFlags()
	on = flags&sdl.WINDOW_FULLSCREEN != 0
	if w.x11 != nil { // On X, the flag says only what SDL itself asked for.
		on = w.desktop.Fullscreen(uint32(w.x11.Window))
	}
	changed := on != w.seenFullscreen
	w.seenFullscreen = on
	// SDL leaves full screen for as long as the window is out of sight.
	inSight := flags&(sdl.WINDOW_HIDDEN|sdl.WINDOW_MINIMIZED) == 0
	return on, changed && inSight
}
