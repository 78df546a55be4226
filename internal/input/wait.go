package input

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// Looks for an event every so many milliseconds. The loop is in C because
// waking Go's scheduler costs several times what a look does.
static void look_for_event(int timeout, int interval) {
	Uint32 start = SDL_GetTicks();
	for (;;) {
		SDL_PumpEvents();
		int left = timeout - (int)(SDL_GetTicks() - start);
		if (left <= 0 || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) return;
		SDL_Delay(SDL_min(left, interval));
	}
}

// The binding's PushEvent reads past the end of a small event.
static void push_quit(void) {
	SDL_Event quit = {.type = SDL_QUIT};
	SDL_PushEvent(&quit);
}
*/
import "C"

import "time"

// Forever is a timeout for when only an event can change anything.
const Forever = time.Hour

// lookInterval replaces the 1 ms loop that SDL runs where it cannot sleep.
const lookInterval = 16

// Wait sleeps until there is an event to Poll, or the timeout has passed.
func (s *Source) Wait(timeout time.Duration) {
	if timeout <= 0 {
		return
	}
	// Rounded up: waking just short of a deadline would mean waking twice.
	milliseconds := C.int((timeout + time.Millisecond - 1) / time.Millisecond)
	if s.blocks {
		C.SDL_WaitEventTimeout(nil, milliseconds)
	} else {
		C.look_for_event(milliseconds, lookInterval)
	}
}

// PostClose acts like the window's close button. Any goroutine may call it.
func PostClose() { C.push_quit() }
