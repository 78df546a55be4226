package input

/*
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// The caller frees the text.
static char *long_composition(void *event) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
	return ((SDL_Event *)event)->editExt.text;
#else
	return NULL;
#endif
}
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

func composing(text string) control.Input { return control.Input{Kind: control.Composing, Text: text} }

// longComposition reads the event that SDL sends for more than 31 bytes. The binding has no type for it.
func longComposition(e *sdl.CommonEvent) control.Input {
	text := C.long_composition(unsafe.Pointer(e))
	defer C.SDL_free(unsafe.Pointer(text))
	return composing(C.GoString(text))
}
