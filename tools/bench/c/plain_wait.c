// The plainest SDL event loop, to show what SDL's own waiting costs.
#include <SDL.h>

int main(void) {
	if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return 1;
	SDL_CreateWindow("wait", 0, 0, 100, 100, 0);
	for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
		if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
	}
	return 0;
}
