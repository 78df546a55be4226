package app

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#if defined(_WIN32) || defined(__APPLE__)
static void survive_x_errors(void) {}
#else
#include <SDL.h>

typedef int (*handler)(void *display, void *error);
static int ignore(void *display, void *error) { return 0; }

static void survive_x_errors(void) {
	void *xlib = SDL_LoadObject("libX11.so.6");
	handler (*set_handler)(handler) = xlib ? SDL_LoadFunction(xlib, "XSetErrorHandler") : NULL;
	if (set_handler) set_handler(ignore);
}
#endif
*/
import "C"

// surviveXErrors stops Xlib from ending the process over a failed request.
// SDL wakes itself by a message over a second connection, which a busy server
// may read only after the window has closed; a clean quit would then exit 1.
// It must be called before SDL starts, as SDL restores the handler it found.
func surviveXErrors() { C.survive_x_errors() }
