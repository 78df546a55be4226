package input

import (
	"math"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// pads holds the open game controllers. One that is pulled out leaves a nil,
// so the others keep their numbers and it gets its own back.
type pads []*pad

type pad struct {
	controller *sdl.GameController
	id         sdl.JoystickID
	stick      control.Stick
	dpad       control.DPad
}

// StartPads begins to listen for game controllers.
func (s *Source) StartPads() error {
	// Left to itself, SDL polls a pad a thousand times a second.
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")
	return sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
}

func (p pads) attached() bool {
	return slices.ContainsFunc(p, func(p *pad) bool { return p != nil })
}

func (p pads) find(id sdl.JoystickID) int {
	return slices.IndexFunc(p, func(p *pad) bool { return p != nil && p.id == id })
}

func (p *pads) plug(e *sdl.ControllerDeviceEvent) control.Input {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		p.add(int(e.Which))
	case sdl.CONTROLLERDEVICEREMOVED:
		if i := p.find(e.Which); i >= 0 {
			(*p)[i].controller.Close()
			(*p)[i] = nil
			return control.Input{Kind: control.PadLost, Pad: i + 1}
		}
	}
	return control.Input{}
}

func (p *pads) add(device int) {
	if p.find(sdl.JoystickGetDeviceInstanceID(device)) >= 0 {
		return // SDL can announce a pad twice
	}
	controller := sdl.GameControllerOpen(device)
	if controller == nil {
		return // pulled out again already
	}
	added := &pad{controller: controller, id: controller.Joystick().InstanceID()}
	if i := slices.Index(*p, nil); i >= 0 {
		(*p)[i] = added
	} else {
		*p = append(*p, added)
	}
}

func (p pads) button(e *sdl.ControllerButtonEvent) control.Input {
	i, action, down := p.find(e.Which), buttonAction(e.Button), e.State == sdl.PRESSED
	switch {
	case i >= 0 && action <= control.Right:
		return padInput(i, p[i].dpad.Change(action, down, e.Timestamp))
	case i >= 0 && down:
		return padInput(i, action)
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
	}
	return control.None
}

func (p pads) axis(e *sdl.ControllerAxisEvent) control.Input {
	i := p.find(e.Which)
	if i < 0 || e.Axis > sdl.CONTROLLER_AXIS_LEFTY {
		return control.Input{}
	}
	// Each axis has its own event, but only both together say where the stick is.
	x, y := p[i].controller.Axis(sdl.CONTROLLER_AXIS_LEFTX), p[i].controller.Axis(sdl.CONTROLLER_AXIS_LEFTY)
	return padInput(i, p[i].stick.Move(float64(x)/math.MaxInt16, float64(y)/math.MaxInt16))
}

func padInput(index int, action control.Action) control.Input {
	if action == control.None {
		return control.Input{}
	}
	return control.Input{Kind: control.PadPressed, Pad: index + 1, Action: action}
}
