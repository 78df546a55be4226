// The floor: the least that an SDL program can do to show a game's frames.
//
// It reads the file that it is given, written by probe.c, and goes
// through those frames again and again in a full-screen window. For each, it
// sleeps until the recorded time, and throws away any events that have come
// meanwhile; fills each recorded area once with a flat colour; and presents those
// areas with one SDL_UpdateWindowSurfaceRects. It has no rules, sprites or sound.
#include <SDL.h>

enum { MOST_FRAMES = 10000, STALL = 50000 };

typedef struct {
	long long time; // in microseconds, like every time here
	int count;
	SDL_Rect *areas;
} Frame;

static int read_frames(FILE *file, Frame *frames) {
	int total = 0;
	for (; total < MOST_FRAMES; total++) {
		Frame *f = &frames[total];
		if (fscanf(file, "%lld %*d %*d %d", &f->time, &f->count) != 2) break;
		f->areas = calloc(f->count, sizeof *f->areas);
		for (SDL_Rect *r = f->areas; r < f->areas + f->count; r++) {
			if (fscanf(file, "%d %d %d %d", &r->x, &r->y, &r->w, &r->h) != 4) return 0;
		}
	}
	return total;
}

static long long now(void) { return SDL_GetPerformanceCounter() / (SDL_GetPerformanceFrequency() / 1000000); }

static void wait_until(long long due) {
	long long left = due - now();
	if (left > 0) SDL_Delay((left + 999) / 1000);
	SDL_PumpEvents();
	SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

int main(int argc, char **argv) {
	static Frame frames[MOST_FRAMES];
	FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
	int total = file ? read_frames(file, frames) : 0;
	if (total < 2) {
		fputs("floor: want a file of two frames or more\n", stderr);
		return 1;
	}

	SDL_SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0"); // or it would go through OpenGL
	if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
	SDL_Window *window = SDL_CreateWindow("floor", 0, 0, 1920, 1080, SDL_WINDOW_FULLSCREEN_DESKTOP);
	wait_until(now() + 200000); // for the window manager
	SDL_Surface *surface = SDL_GetWindowSurface(window);
	if (!surface) return 1;

	Uint32 colour = 0x404040;
	for (long long due = now();;) {
		for (int i = 1; i < total; i++) { // the first only gives the time to count from
			due += frames[i].time - frames[i - 1].time;
			if (now() - due > STALL) due = now(); // as in the game, lost time is forgotten
			wait_until(due);
			SDL_FillRects(surface, frames[i].areas, frames[i].count, colour++);
			if (SDL_UpdateWindowSurfaceRects(window, frames[i].areas, frames[i].count) != 0) return 1;
		}
	}
}
