// Preloaded into an SDL program, this stops it when it has shown its first frame.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <signal.h>

void SDL_RenderPresent(SDL_Renderer *renderer) {
	((typeof(SDL_RenderPresent) *)dlsym(RTLD_NEXT, __func__))(renderer);
	raise(SIGSTOP);
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int count) {
	((typeof(SDL_UpdateWindowSurfaceRects) *)dlsym(RTLD_NEXT, __func__))(window, rects, count);
	return raise(SIGSTOP);
}
