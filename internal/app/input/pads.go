package input

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// pads holds the open game controllers.
type pads struct {
	slots
	// SDL drops presses while the window lacks the focus. On Wayland with no
	// keyboard that is always, so there SDL passes them all and they are filtered here.
	checkFocus   bool
	keyboardSeen bool // the window has had the keyboard's focus
}

type pad struct {
	controller *sdl.GameController
	id         sdl.JoystickID
	stick      control.Stick
	dpad       control.DPad
}

// StartPads begins to listen for game controllers and joysticks.
func (s *Source) StartPads() error {
	// Left to itself, SDL polls a pad a thousand times a second.
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")
	if s.wayland && sdl.GetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS) == "" {
		sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
		s.pads.checkFocus = true
	}
	return sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
}

func (p *pads) add(device int) control.Input {
	if p.find(sdl.JoystickGetDeviceInstanceID(device)) >= 0 {
		return control.Input{} // SDL can announce a pad twice.
	}
	controller := openController(device)
	if controller == nil {
		return control.Input{}
	}
	stick := controller.Joystick()
	i := p.assign(identify(stick), &pad{controller: controller, id: stick.InstanceID()})
	return control.Input{Kind: control.PadFound, Pad: i + 1}
}

func (p *pads) remove(id sdl.JoystickID) control.Input {
	i := p.find(id)
	if i < 0 {
		return control.Input{}
	}
	p.slots[i].pad.controller.Close()
	p.slots[i].pad = nil
	return control.Input{Kind: control.PadLost, Pad: i + 1}
}

func (p *pads) button(e *sdl.ControllerButtonEvent) control.Input {
	i := p.find(e.Which)
	action := buttonAction(e.Button)
	down := e.State == sdl.PRESSED
	switch {
	case i >= 0 && action.Steers():
		return p.press(i, p.slots[i].pad.dpad.Change(action, down, e.Timestamp))
	case i >= 0 && down:
		return p.press(i, action)
	}
	return control.Input{}
}

func buttonAction(button uint8) control.Action {
	switch button {
	case sdl.CONTROLLER_BUTTON_DPAD_UP:
		return control.Up
	case sdl.CONTROLLER_BUTTON_DPAD_DOWN:
		return control.Down
	case sdl.CONTROLLER_BUTTON_DPAD_LEFT:
		return control.Left
	case sdl.CONTROLLER_BUTTON_DPAD_RIGHT:
		return control.Right
	case sdl.CONTROLLER_BUTTON_A:
		return control.Confirm
	case sdl.CONTROLLER_BUTTON_B:
		return control.Back
	case sdl.CONTROLLER_BUTTON_Y, sdl.CONTROLLER_BUTTON_BACK:
		return control.Pause
	case sdl.CONTROLLER_BUTTON_START:
		return control.Menu
	case sdl.CONTROLLER_BUTTON_LEFTSHOULDER:
		return control.StepBack
	case sdl.CONTROLLER_BUTTON_RIGHTSHOULDER:
		return control.StepOn
	}
	return control.None
}

func (p *pads) axis(e *sdl.ControllerAxisEvent) control.Input {
	i := p.find(e.Which)
	leftStick := e.Axis == sdl.CONTROLLER_AXIS_LEFTX || e.Axis == sdl.CONTROLLER_AXIS_LEFTY
	if i < 0 || !leftStick {
		return control.Input{}
	}
	// Each axis has its own event, but only both together say where the stick is.
	moved := p.slots[i].pad
	x, y := moved.controller.Axis(sdl.CONTROLLER_AXIS_LEFTX), moved.controller.Axis(sdl.CONTROLLER_AXIS_LEFTY)
	return p.press(i, moved.stick.Move(float64(x)/math.MaxInt16, float64(y)/math.MaxInt16))
}

func (p *pads) press(slot int, action control.Action) control.Input {
	if action == control.None || p.focusIsElsewhere() {
		return control.Input{}
	}
	return control.Input{Kind: control.PadPressed, Pad: slot + 1, Action: action}
}

// focusIsElsewhere reports whether presses are meant for another window. With no keyboard, no window
// ever has the focus, so they are all for this one.
func (p *pads) focusIsElsewhere() bool {
	return p.checkFocus && p.keyboardSeen && sdl.GetKeyboardFocus() == nil
}
