// Preloaded into an SDL program, this adds a line to the file $FRAMES for each
// frame that it presents: the time in microseconds, the number of areas, and
// x, y, width and height of each.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *areas, int count) {
	int result = ((typeof(SDL_UpdateWindowSurfaceRects) *)dlsym(RTLD_NEXT, __func__))(window, areas, count);
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);

	static FILE *file;
	if (!file) file = fopen(getenv("FRAMES"), "w");
	fprintf(file, "%lld %d", now.tv_sec * 1000000LL + now.tv_nsec / 1000, count);
	for (int i = 0; i < count; i++) fprintf(file, " %d %d %d %d", areas[i].x, areas[i].y, areas[i].w, areas[i].h);
	fputc('\n', file);
	fflush(file);
	return result;
}
