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

	"snake/internal/control"
)

// plainMapping steers by any joystick's hat and its first two axes. Its buttons are read by their numbers.
const plainMapping = "*,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,"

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

// These are values of SDL_GameControllerType. The headers of an older SDL lack most of them.
const (
	typePS3         = 3
	typePS4         = 4
	typeSwitchPro   = 5
	typePS5         = 7
	typeJoyConLeft  = 11
	typeJoyConRight = 12
	typeJoyConPair  = 13
)

// typeOf tells what is printed on the buttons of an open pad. SDL reports a Nintendo pad's buttons by their labels.
func typeOf(stick *sdl.Joystick) control.PadType {
	controller := C.SDL_GameControllerFromInstanceID(C.SDL_JoystickID(stick.InstanceID()))
	switch C.SDL_GameControllerGetType(controller) {
	case typePS3:
		return control.PlayStation3Pad
	case typePS4, typePS5:
		return control.PlayStationPad
	case typeSwitchPro, typeJoyConLeft, typeJoyConRight, typeJoyConPair:
		return control.NintendoPad
	}
	return control.XboxPad
}

// menuButtons has SDL's number for each control.MenuButton.
func menuButtons() []uint8 {
	return []uint8{
		control.MenuOnStart:  sdl.CONTROLLER_BUTTON_START,
		control.MenuOnX:      sdl.CONTROLLER_BUTTON_X,
		control.MenuOnSelect: sdl.CONTROLLER_BUTTON_BACK,
		control.MenuOnGuide:  sdl.CONTROLLER_BUTTON_GUIDE,
		control.MenuOnY:      sdl.CONTROLLER_BUTTON_Y,
		control.MenuOnB:      sdl.CONTROLLER_BUTTON_B,
	}
}

// menuButtonOf picks the button that opens the menu on an open pad. Some pads have no Start.
func menuButtonOf(stick *sdl.Joystick) control.MenuButton {
	controller := C.SDL_GameControllerFromInstanceID(C.SDL_JoystickID(stick.InstanceID()))
	for choice, button := range menuButtons() {
		if C.SDL_GameControllerHasButton(controller, C.SDL_GameControllerButton(button)) == C.SDL_TRUE {
			return control.MenuButton(choice)
		}
	}
	return control.MenuOnStart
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
