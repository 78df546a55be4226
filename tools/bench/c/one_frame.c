// The least that an SDL program can do to show a first frame: in a window of
// the width and height that it is given, or else on the full screen.
#include <SDL.h>

int main(int argc, char **argv) {
	SDL_SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0"); // or it would go through OpenGL
	if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
	SDL_Window *window = argc == 3 ? SDL_CreateWindow("one frame", 0, 0, atoi(argv[1]), atoi(argv[2]), 0)
	                               : SDL_CreateWindow("one frame", 0, 0, 1920, 1080, SDL_WINDOW_FULLSCREEN_DESKTOP);
	SDL_Surface *surface = SDL_GetWindowSurface(window);
	if (!surface) return 1;
	SDL_FillRect(surface, NULL, 0x404040);
	return SDL_UpdateWindowSurfaceRects(window, &surface->clip_rect, 1);
}
