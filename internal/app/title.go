package app

/*
#include <stdlib.h>
typedef struct SDL_Window SDL_Window;
void SDL_SetWindowTitle(SDL_Window *window, const char *title);
*/
import "C"

import "unsafe"

// setTitle stands in for the binding's SetTitle, which never frees its copy of
// the text. The title changes with every bite.
func (w *window) setTitle(title string) {
	text := C.CString(title)
	defer C.free(unsafe.Pointer(text))
	C.SDL_SetWindowTitle((*C.SDL_Window)(unsafe.Pointer(w.native)), text)
}
