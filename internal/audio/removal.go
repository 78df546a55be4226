package audio

/*
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

static int SDLCALL note_removal(void *raised, SDL_Event *event) {
	if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) SDL_AtomicSet(raised, 1);
	return 1;
}

static SDL_atomic_t *start_alarm(void) {
	SDL_atomic_t *raised = SDL_calloc(1, sizeof *raised);
	SDL_AddEventWatch(note_removal, raised);
	return raised;
}

static void stop_alarm(SDL_atomic_t *raised) {
	SDL_DelEventWatch(note_removal, raised);
	SDL_free(raised);
}
*/
import "C"

// alarm notes that a sound device has gone away, as it does when the sound
// server stops. The mixer plays on into nothing, and only an event tells. The
// watch is in C because SDL calls it for every event, on any thread.
type alarm struct{ raised *C.SDL_atomic_t }

func startAlarm() alarm { return alarm{C.start_alarm()} }

func (a alarm) stop() { C.stop_alarm(a.raised) }

// take reports whether a device has gone since the last call.
func (a alarm) take() bool { return C.SDL_AtomicSet(a.raised, 0) != 0 }
