// Preloaded into an SDL program, this gives it virtual joysticks. They take commands
// from a socket, one on each line. A command starts with the joystick's own number:
//
//   plug TYPE HATS AXES BUTTONS VENDOR PRODUCT SERIAL (0 for none) REST (of axis 1)
//   unplug
//   button N 0|1, axis N VALUE, hat N VALUE
//   tap N MILLISECONDS
//
// Every command but tap is answered only after the program has read the change.
// RIG_PAD_AT_START holds plug commands, each ended by a semicolon, for joysticks
// that are there before the program looks. With RIG_PAD_MOTORS set, they can rumble.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static struct pad {
	SDL_Joystick *stick;
	char serial[16];
} pads[8];

// A virtual joystick has no serial number of its own.
const char *SDL_JoystickGetSerial(SDL_Joystick *stick) {
	for (size_t i = 0; i < SDL_arraysize(pads); i++) {
		if (pads[i].stick == stick && SDL_strcmp(pads[i].serial, "0") != 0) return pads[i].serial;
	}
	return NULL;
}

static int print_motors(void *product, Uint16 heavy, Uint16 light) {
	dprintf(STDOUT_FILENO, "motors%d:%x,%x ", (int)(intptr_t)product, heavy, light);
	return 0;
}

// SDL before 2.24 lacks this function, and can only attach a joystick that has no product ID.
#pragma weak SDL_JoystickAttachVirtualEx

static int attach(SDL_VirtualJoystickDesc *desc) {
	if (getenv("RIG_PAD_MOTORS")) desc->Rumble = print_motors;
	desc->userdata = (void *)(intptr_t)desc->product_id;
	if (SDL_JoystickAttachVirtualEx) return SDL_JoystickAttachVirtualEx(desc);
	return SDL_JoystickAttachVirtual(desc->type, desc->naxes, desc->nbuttons, desc->nhats);
}

// SDL takes the position that an axis has when its joystick is opened for where it rests.
static void rest_axis(int device, int position) {
	SDL_Joystick *stick = SDL_JoystickOpen(device);
	SDL_JoystickSetVirtualAxis(stick, 1, position);
	SDL_JoystickClose(stick);
}

static SDL_bool plug(const char *line) {
	SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION};
	int index, rest;
	char serial[16];
	if (sscanf(line, "%d plug %hu %hu %hu %hu %hu %hu %15[0-9] %d", &index, &desc.type, &desc.nhats, &desc.naxes,
	           &desc.nbuttons, &desc.vendor_id, &desc.product_id, serial, &rest) != 9) return SDL_FALSE;
	while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER)) SDL_Delay(5);
	SDL_LockJoysticks(); // The program must not see the joystick before it has its serial number.
	SDL_strlcpy(pads[index].serial, serial, sizeof serial);
	int device = attach(&desc);
	if (rest != 0) rest_axis(device, rest);
	pads[index].stick = SDL_JoystickOpen(device);
	SDL_UnlockJoysticks();
	return SDL_TRUE;
}

static SDL_bool in_use(SDL_JoystickID id) { return SDL_GameControllerFromInstanceID(id) != NULL; }

static void unplug(struct pad *pad) {
	SDL_JoystickID id = SDL_JoystickInstanceID(pad->stick);
	SDL_LockJoysticks();
	for (int device = 0; device < SDL_NumJoysticks(); device++) {
		if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
	}
	SDL_JoystickClose(pad->stick);
	pad->stick = NULL;
	SDL_UnlockJoysticks();
	while (in_use(id)) SDL_Delay(5);
}

static void run_command(const char *line) {
	char *command;
	struct pad *pad = &pads[SDL_strtol(line, &command, 10)];
	int n, value;
	plug(line);
	// A joystick that is there at the start may get its first command before the program has opened it.
	while (!pad->stick || !in_use(SDL_JoystickInstanceID(pad->stick))) SDL_Delay(5);
	if (SDL_strcmp(command, " unplug\n") == 0) {
		unplug(pad);
	} else if (sscanf(command, " button %d %d", &n, &value) == 2) {
		SDL_JoystickSetVirtualButton(pad->stick, n, value);
		while (SDL_JoystickGetButton(pad->stick, n) != value) SDL_Delay(2);
	} else if (sscanf(command, " tap %d %d", &n, &value) == 2) {
		SDL_JoystickSetVirtualButton(pad->stick, n, 1);
		SDL_Delay(value);
		SDL_JoystickSetVirtualButton(pad->stick, n, 0);
	} else if (sscanf(command, " axis %d %d", &n, &value) == 2) {
		SDL_JoystickSetVirtualAxis(pad->stick, n, value);
		while (SDL_JoystickGetAxis(pad->stick, n) != value) SDL_Delay(2);
	} else if (sscanf(command, " hat %d %d", &n, &value) == 2) {
		SDL_JoystickSetVirtualHat(pad->stick, n, value);
		while (SDL_JoystickGetHat(pad->stick, n) != value) SDL_Delay(2);
	}
}

int SDL_InitSubSystem(Uint32 flags) {
	int (*real)(Uint32) = dlsym(RTLD_NEXT, "SDL_InitSubSystem");
	int result = real(flags);
	const char *plugs = getenv("RIG_PAD_AT_START");
	if (result == 0 && flags & SDL_INIT_GAMECONTROLLER) {
		while (plugs && plug(plugs)) plugs = SDL_strchr(plugs, ';') + 1;
	}
	return result;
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
	char *path = getenv("RIG_PAD_SOCKET");
	if (path) pthread_create(&thread, NULL, serve, path);
}

// The socket waits for SDL to start, because a shell that launches the program loads this library too.
int SDL_Init(Uint32 flags) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	int (*real)(Uint32) = dlsym(RTLD_NEXT, "SDL_Init");
	pthread_once(&once, start);
	return real(flags);
}
