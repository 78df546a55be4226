package input

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// In milliseconds. The system buffers what a device does between two looks, so
// a longer interval delays a tap but does not lose it.
enum {
	input_interval = 16,     // for a pad, or a video driver that cannot sleep
	hotplug_interval = 1000, // for a pad to be plugged in
	timer_tick = 16          // the period of the Windows timer
};

// Sleeps in naps of at most an interval, and reads the pads between them. The
// loop is in C because waking Go's scheduler costs several times what a nap does.
// The last stretch of the wait, if there is one, is slept in short naps, which end on time.
static int await_event(int timeout, int interval, int blocks, int last_stretch) {
	static Uint32 pads_read;
	Uint32 start = SDL_GetTicks();
	for (int left = timeout;;) {
		int nap = SDL_min(left, interval);
		if (blocks && left > last_stretch) {
			SDL_WaitEventTimeout(NULL, SDL_min(nap, left - last_stretch));
		} else {
			if (last_stretch > 0) nap = SDL_min(nap, 4);
			if (!SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) SDL_Delay(nap);
			SDL_PumpEvents();
		}
		Uint32 now = SDL_GetTicks();
		if (interval < hotplug_interval || now - pads_read >= hotplug_interval) {
			SDL_GameControllerUpdate();
			pads_read = now;
		}
		if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) return 1;
		left = timeout - (int)(now - start);
		if (left <= 0) return 0;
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

// Wait sleeps for the timeout at most, and reports whether there is an event to Poll.
func (s *Source) Wait(timeout time.Duration) bool { return s.sleep(timeout, s.blocks) }

// WaitForFrame is like Wait, but sleeps through events. A key could not be shown before that frame anyway, and
// a plain sleep saves most of the system calls that SDL makes to watch for one.
func (s *Source) WaitForFrame(timeout time.Duration) bool { return s.sleep(timeout, false) }

func (s *Source) sleep(timeout time.Duration, wakesForEvents bool) bool {
	interval := C.int(C.input_interval)
	var blocks, lastStretch C.int
	if s.coarse {
		lastStretch = C.timer_tick
	}
	if wakesForEvents {
		blocks = 1
	}
	if s.blocks && !s.pads.attached() {
		interval = C.hotplug_interval
	}
	timeout = min(timeout, s.pads.repeater.remaining(time.Now()))
	if s.pads.undecided() {
		timeout = min(timeout, C.input_interval*time.Millisecond)
	}
	// The timeout is rounded up, since waking just short of a deadline would mean waking twice.
	milliseconds := C.int((max(0, timeout) + time.Millisecond - 1) / time.Millisecond)
	s.pads.twins.forgetIfLetGo()
	arrived := C.await_event(milliseconds, interval, blocks, lastStretch) != 0
	s.pads.readAt = time.Now()
	s.pads.repeater.update(s.pads.readAt)
	return arrived || s.pads.repeater.ready || s.pads.undecided()
}

// PostClose acts like the window's close button. Any goroutine may call it.
func PostClose() { C.push_event(C.SDL_QUIT) }

// Wake ends a Wait. Any goroutine may call it.
func Wake() { C.push_event(C.SDL_USEREVENT) }
