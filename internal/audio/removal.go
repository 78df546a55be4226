package audio

/*
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

static int SDLCALL note_removal(void *removed, SDL_Event *event) {
	if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) SDL_AtomicSet(removed, 1);
	return 1;
}

static SDL_atomic_t *start_watch(void) {
	SDL_atomic_t *removed = SDL_calloc(1, sizeof *removed);
	SDL_AddEventWatch(note_removal, removed);
	return removed;
}

static void stop_watch(SDL_atomic_t *removed) {
	SDL_DelEventWatch(note_removal, removed);
	SDL_free(removed);
}
*/
import "C"

// removalWatch notes that a sound device has gone away, as it does when the sound
// server stops. The mixer reports no error then: only an event says so. The
// watch is in C because SDL calls it for every event, on any thread.
type removalWatch struct{ removed *C.SDL_atomic_t }

func watchRemovals() removalWatch { return removalWatch{C.start_watch()} }

func (w removalWatch) stop() { C.stop_watch(w.removed) }

// take reports whether a device has gone since the last call.
func (w removalWatch) take() bool { return C.SDL_AtomicSet(w.removed, 0) != 0 }
