// Preloaded into an SDL program, this adds a line to the file $ANSWERS for each
// key: the time, in nanoseconds, at which the first frame that was drawn after
// the program took that key had reached the X server.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

#define REAL(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))

static int unanswered;

int SDL_PollEvent(SDL_Event *event) {
	int found = REAL(SDL_PollEvent)(event);
	if (found && event && event->type == SDL_KEYDOWN) unanswered++;
	return found;
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *areas, int count) {
	int result = REAL(SDL_UpdateWindowSurfaceRects)(window, areas, count);
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	for (; unanswered > 0; unanswered--) {
		FILE *file = fopen(getenv("ANSWERS"), "a");
		fprintf(file, "%lld\n", now.tv_sec * 1000000000LL + now.tv_nsec);
		fclose(file);
	}
	return result;
}
