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
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// HasTouchScreen reports whether the system knows of a touch screen. Windows learns of one only at the first touch.
func HasTouchScreen() bool {
	for i := range sdl.GetNumTouchDevices() {
		device := sdl.GetTouchDevice(i)
		if device != mouseAsFinger && touchType(device) == C.SDL_TOUCH_DEVICE_DIRECT {
			return true
		}
	}
	return false
}

// mouseAsFinger is the device of the touches that SDL can be told to make from the mouse.
const mouseAsFinger sdl.TouchID = -1

func touchType(device sdl.TouchID) C.SDL_TouchDeviceType {
	return C.SDL_GetTouchDeviceType(C.SDL_TouchID(device))
}

// isTouchScreen leaves out trackpads, whose fingers already move the mouse.
func isTouchScreen(device sdl.TouchID) bool {
	kind := touchType(device)
	trackpad := kind == C.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || kind == C.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE
	return device != mouseAsFinger && !trackpad
}

func (s *Source) finger(e *sdl.TouchFingerEvent) control.Input {
	if !isTouchScreen(e.TouchID) {
		return control.Input{}
	}
	kind := control.Pointed
	switch e.Type {
	case sdl.FINGERDOWN:
		kind = control.Pressed
	case sdl.FINGERUP:
		kind = control.Released
	}
	size := s.window.Pixels()
	return control.Input{
		Kind:     kind,
		At:       image.Pt(int(e.X*float32(size.X)), int(e.Y*float32(size.Y))),
		Finger:   true,
		FingerID: int64(e.FingerID) + 1, // SDL may count from 0, which stands for the mouse.
	}
}
