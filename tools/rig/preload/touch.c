// Preloaded into an SDL program, this gives it a touch screen. It takes commands
// from a socket, one on each line, with a place in the window and the window's size, in pixels:
//
//   down|move|up FINGER X Y WIDTH HEIGHT
//
// A command is answered once the program has taken its event from the queue.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { touch_screen = 1 };

int SDL_GetNumTouchDevices(void) { return 1; }

SDL_TouchID SDL_GetTouchDevice(int index) { return touch_screen; }

SDL_TouchDeviceType SDL_GetTouchDeviceType(SDL_TouchID device) { return SDL_TOUCH_DEVICE_DIRECT; }

static void run_command(const char *line) {
	char verb[8];
	int finger, x, y, width, height;
	if (sscanf(line, "%7s %d %d %d %d %d", verb, &finger, &x, &y, &width, &height) != 6) return;
	while (!SDL_GetKeyboardFocus()) SDL_Delay(5);

	SDL_Event event = {.tfinger = {.type = SDL_FINGERMOTION, .touchId = touch_screen, .fingerId = finger}};
	if (SDL_strcmp(verb, "down") == 0) event.type = SDL_FINGERDOWN;
	if (SDL_strcmp(verb, "up") == 0) event.type = SDL_FINGERUP;
	event.tfinger.x = (x + 0.5f) / width;
	event.tfinger.y = (y + 0.5f) / height;
	SDL_PushEvent(&event);
	while (SDL_HasEvent(event.type)) SDL_Delay(2);
}

static void *serve(void *path) {
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	SDL_strlcpy(address.sun_path, path, sizeof address.sun_path);
	int fd = socket(AF_UNIX, SOCK_STREAM, 0);
	if (connect(fd, (struct sockaddr *)&address, sizeof address) != 0) return NULL;

	FILE *commands = fdopen(fd, "r");
	char line[64];
	while (fgets(line, sizeof line, commands)) {
		run_command(line);
		if (write(fd, "\n", 1) != 1) break;
	}
	return NULL;
}

static void start(void) {
	pthread_t thread;
	char *path = getenv("RIG_TOUCH_SOCKET");
	if (path) pthread_create(&thread, NULL, serve, path);
}

// The socket waits for SDL to start, because a shell that launches the program loads this library too.
int SDL_Init(Uint32 flags) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	int (*real)(Uint32) = dlsym(RTLD_NEXT, "SDL_Init");
	pthread_once(&once, start);
	return real(flags);
}
