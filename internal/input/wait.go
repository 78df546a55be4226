package input

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// Sleeps in naps of at most an interval, and reads the pads between them. The
// loop is in C because waking Go's scheduler costs several times what a nap does.
static void await_event(int timeout, int interval, int blocks) {
	Uint32 start = SDL_GetTicks();
	for (;;) {
		SDL_GameControllerUpdate();
		if (!blocks) SDL_PumpEvents();
		int left = timeout - (int)(SDL_GetTicks() - start);
		if (left <= 0 || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) return;
		if (blocks) SDL_WaitEventTimeout(NULL, SDL_min(left, interval));
		else SDL_Delay(SDL_min(left, interval));
	}
}

// The binding's PushEvent reads past the end of a small event.
static void push_event(Uint32 type) {
	SDL_Event event = {.type = type};
	SDL_PushEvent(&event);
}
*/
import "C"

import "time"

// Forever is a timeout for when only an event can change anything.
const Forever = time.Hour

// Intervals in milliseconds. The system buffers what a device does between two
// looks, so a longer one delays a tap but does not lose it.
const (
	inputInterval   = 16   // for a pad, or a video driver that cannot sleep
	hotplugInterval = 1000 // for a pad to be plugged in
)

// Wait sleeps until there is an event to Poll, or the timeout has passed.
func (s *Source) Wait(timeout time.Duration) {
	interval, blocks := C.int(inputInterval), C.int(0)
	if s.blocks {
		blocks = 1
		if !s.pads.attached() {
			interval = hotplugInterval
		}
	}
	// Rounded up: waking just short of a deadline would mean waking twice.
	C.await_event(C.int((max(0, timeout)+time.Millisecond-1)/time.Millisecond), interval, blocks)
}

// PostClose acts like the window's close button. Any goroutine may call it.
func PostClose() { C.push_event(C.SDL_QUIT) }

// Wake ends a Wait. Any goroutine may call it.
func Wake() { C.push_event(C.SDL_USEREVENT) }
