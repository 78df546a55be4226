package audio

/*
#cgo !windows pkg-config: SDL2_mixer
#cgo windows LDFLAGS: -lSDL2_mixer -lSDL2
#ifdef _WIN32
#include <SDL2/SDL_mixer.h>
#else
#include <SDL_mixer.h>
#endif
*/
import "C"

import "fmt"

// MixerVersion is the version of SDL_mixer in use, which the binding does not tell.
func MixerVersion() string {
	v := C.Mix_Linked_Version()
	return fmt.Sprintf("%d.%d.%d", v.major, v.minor, v.patch)
}
