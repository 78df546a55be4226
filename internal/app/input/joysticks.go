package input

/*
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif
*/
import "C"

import (
	"fmt"

	"github.com/veandco/go-sdl2/sdl"
)

// plainMapping plays any joystick by its hat, first two axes and first four
// buttons. Start comes early, so that three buttons reach everything.
const plainMapping = "*,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,a:b0,b:b1,start:b2,y:b3,"

// openController opens a device as a game controller, even one that SDL has
// no mapping for. It returns nil for one that cannot play or has gone again.
func openController(device int) *sdl.GameController {
	if !sdl.IsGameController(device) {
		stick := sdl.JoystickOpen(device)
		if stick == nil {
			return nil
		}
		defer stick.Close()
		if !canPlay(stick) {
			return nil
		}
		sdl.GameControllerAddMapping(identify(stick).model + "," + plainMapping)
	}
	return sdl.GameControllerOpen(device)
}

// canPlay leaves out pedals, motion sensors and the like, which are joysticks too.
func canPlay(stick *sdl.Joystick) bool {
	return stick.NumButtons() > 0 && (stick.NumHats() > 0 || stick.NumAxes() >= 2)
}

// identify calls SDL directly, because the binding has no serial numbers and cuts a GUID short.
func identify(stick *sdl.Joystick) identity {
	native := C.SDL_JoystickFromInstanceID(C.SDL_JoystickID(stick.InstanceID()))
	var guid [33]C.char
	C.SDL_JoystickGetGUIDString(C.SDL_JoystickGetGUID(native), &guid[0], C.int(len(guid)))
	return identity{model: C.GoString(&guid[0]), serial: C.GoString(C.SDL_JoystickGetSerial(native))}
}

// ProbePads describes every pad and stick that is attached.
func ProbePads() ([]string, error) {
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return nil, err
	}
	var found []string
	for device := range sdl.NumJoysticks() {
		found = append(found, sdl.JoystickNameForIndex(device)+" ("+describe(device)+")")
	}
	return found, nil
}

func describe(device int) string {
	stick := sdl.JoystickOpen(device)
	if stick == nil {
		return fmt.Sprint("cannot be opened: ", sdl.GetError())
	}
	defer stick.Close()
	parts := fmt.Sprintf("hats %d, axes %d, buttons %d", stick.NumHats(), stick.NumAxes(), stick.NumButtons())
	switch {
	case sdl.IsGameController(device):
		return "gamepad"
	case canPlay(stick):
		return "plain joystick: " + parts
	}
	return "not used: " + parts
}
