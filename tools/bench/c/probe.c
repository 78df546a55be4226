// Preloaded into an SDL program, this adds a line to the file $FRAMES for each
// frame that the program presents. The line holds:
//   - the time, in microseconds;
//   - the CPU time of the drawing thread so far, in microseconds;
//   - the number of sprites made so far;
//   - the number of areas that changed, and x, y, width and height of each.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

#define REAL(function) ((typeof(function) *)dlsym(RTLD_NEXT, #function))

static int sprites;

static long long microseconds(clockid_t clock) {
	struct timespec now;
	clock_gettime(clock, &now);
	return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static void record(const SDL_Rect *areas, int count) {
	static FILE *file;
	if (!file) file = fopen(getenv("FRAMES"), "w");
	long long cpu = microseconds(CLOCK_THREAD_CPUTIME_ID);
	fprintf(file, "%lld %lld %d %d", microseconds(CLOCK_MONOTONIC), cpu, sprites, count);
	for (int i = 0; i < count; i++) fprintf(file, " %d %d %d %d", areas[i].x, areas[i].y, areas[i].w, areas[i].h);
	fputc('\n', file);
	fflush(file);
}

// A new sprite needs a shape shrunk by SDL2_gfx, a texture, or both. Each counts, so the count errs on the high side.
SDL_Surface *shrinkSurface(SDL_Surface *surface, int factorX, int factorY) {
	sprites++;
	return REAL(shrinkSurface)(surface, factorX, factorY);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int width, int height) {
	sprites++;
	return REAL(SDL_CreateTexture)(renderer, format, access, width, height);
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *areas, int count) {
	int result = REAL(SDL_UpdateWindowSurfaceRects)(window, areas, count);
	record(areas, count);
	return result;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
	REAL(SDL_RenderPresent)(renderer);
	record(NULL, 0);
}
