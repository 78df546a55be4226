// Preloaded into an SDL program, this gives it a virtual game controller that
// is worked over a socket, a command a line: "plug", "unplug", "button N 0|1",
// "axis N VALUE" or "tap N MILLISECONDS". All but a tap are answered only once
// the program has read the change.
#include <SDL.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static void *serve(void *path) {
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	SDL_strlcpy(address.sun_path, path, sizeof address.sun_path);
	int fd = socket(AF_UNIX, SOCK_STREAM, 0);
	if (connect(fd, (struct sockaddr *)&address, sizeof address) != 0) return NULL;

	FILE *commands = fdopen(fd, "r");
	SDL_Joystick *pad = NULL;
	int device = -1, n, value;
	char line[64];
	while (fgets(line, sizeof line, commands)) {
		if (SDL_strcmp(line, "plug\n") == 0) {
			while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER)) SDL_Delay(5);
			device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
			pad = SDL_JoystickOpen(device);
			while (!SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pad))) SDL_Delay(5);
		} else if (SDL_strcmp(line, "unplug\n") == 0) {
			SDL_JoystickDetachVirtual(device);
			SDL_JoystickClose(pad);
		} else if (sscanf(line, "button %d %d", &n, &value) == 2) {
			SDL_JoystickSetVirtualButton(pad, n, value);
			while (SDL_JoystickGetButton(pad, n) != value) SDL_Delay(2);
		} else if (sscanf(line, "tap %d %d", &n, &value) == 2) {
			SDL_JoystickSetVirtualButton(pad, n, 1);
			SDL_Delay(value);
			SDL_JoystickSetVirtualButton(pad, n, 0);
		} else if (sscanf(line, "axis %d %d", &n, &value) == 2) {
			SDL_JoystickSetVirtualAxis(pad, n, value);
			while (SDL_JoystickGetAxis(pad, n) != value) SDL_Delay(2);
		}
		if (write(fd, "\n", 1) != 1) break;
	}
	return NULL;
}

__attribute__((constructor)) static void start(void) {
	pthread_t thread;
	char *path = getenv("RIG_PAD_SOCKET");
	if (path) pthread_create(&thread, NULL, serve, path);
}
