package app

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#if defined(_WIN32) || defined(__APPLE__)
static void resume_x_saver(void *display) {}
#else
#include <SDL.h>

static void resume_x_saver(void *display) {
	void *xss = SDL_LoadObject("libXss.so.1");
	if (!xss) return;
	int (*present)(void *, int *, int *) = SDL_LoadFunction(xss, "XScreenSaverQueryExtension");
	void (*suspend)(void *, int) = SDL_LoadFunction(xss, "XScreenSaverSuspend");
	int unused;
	if (present && suspend && present(display, &unused, &unused)) suspend(display, 0);
	// It stays loaded: Xlib calls back into it when the display closes.
}
#endif
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// keepAwake holds off the screen saver, or lets it come again.
func (w *window) keepAwake(awake bool) {
	if awake {
		sdl.DisableScreenSaver()
		return
	}
	sdl.EnableScreenSaver()
	// With no screen saver on D-Bus, SDL suspends the X server's own and never
	// resumes it. Only SDL's connection can, and a needless request does no harm.
	if w.x11 != nil {
		C.resume_x_saver(w.x11.Display)
	}
}
