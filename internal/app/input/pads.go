package input

import (
	"math"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/control"
)

// pads holds the open game controllers.
type pads struct {
	slots
	repeater    repeater
	twins       twins
	sensitivity control.Sensitivity
	readAt      time.Time // when the pads were last read
	// plainModels is the sticks that were given plainMapping. From then on, SDL takes them for pads that it knows.
	plainModels map[string]bool
	// SDL drops presses while the window lacks the focus. On Wayland with no
	// keyboard that is always, so there SDL passes them all and they are filtered here.
	checkFocus   bool
	keyboardSeen bool // the window has had the keyboard's focus
}

type pad struct {
	controller *sdl.GameController
	id         sdl.JoystickID
	padType    control.PadType
	menuButton control.MenuButton
	axes       [2]control.Axis // of the stick, by SDL's numbers for them
	stick      control.Stick
	dpad       control.DPad
	triggers   map[uint8]bool // by axis: it is pulled
}

func (p *pad) holds(direction control.Action) bool {
	return p.dpad.Holds(direction) || p.stick.Holds(direction)
}

// StartPads begins to listen for game controllers and joysticks. It returns a PadFound for each that is connected.
func (s *Source) StartPads() ([]control.Input, error) {
	// Left to itself, SDL polls a pad a thousand times a second.
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")
	if s.wayland && sdl.GetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS) == "" {
		sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
		s.pads.checkFocus = true
	}
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return nil, err
	}
	s.pads.plainModels = map[string]bool{}
	var connected []control.Input
	for device := range sdl.NumJoysticks() {
		if found := s.pads.add(device); found.Kind == control.PadFound {
			connected = append(connected, found)
		}
	}
	return connected, nil
}

// SetSensitivity sets how far the stick of any pad must move to steer.
func (s *Source) SetSensitivity(sensitivity control.Sensitivity) { s.pads.sensitivity = sensitivity }

func (p *pads) add(device int) control.Input {
	if p.find(sdl.JoystickGetDeviceInstanceID(device)) >= 0 {
		return control.Input{} // SDL also announces the pads that StartPads has found.
	}
	unknown := !sdl.IsGameController(device)
	controller := openController(device)
	if controller == nil {
		return control.Input{}
	}
	stick := controller.Joystick()
	owner := identify(stick)
	added := &pad{
		controller: controller, id: stick.InstanceID(), padType: typeOf(stick), menuButton: menuButtonOf(stick),
		triggers: map[uint8]bool{},
	}
	if unknown || p.plainModels[owner.model] {
		p.plainModels[owner.model] = true
		added.padType = control.PlainJoystick
	}
	for axis := range added.axes { // SDL does not always send an event for where an axis began.
		added.axes[axis].Note(float64(controller.Axis(sdl.GameControllerAxis(axis))) / math.MaxInt16)
	}
	slot := p.assign(owner, added)
	return control.Input{Kind: control.PadFound, Pad: slot + 1, PadType: added.padType, MenuButton: added.menuButton}
}

func (p *pads) remove(id sdl.JoystickID) control.Input {
	slot := p.find(id)
	if slot < 0 {
		return control.Input{}
	}
	p.repeater.stop()
	p.twins = twins{}
	p.slots[slot].pad.controller.Close()
	p.slots[slot].pad = nil
	return control.Input{Kind: control.PadLost, Pad: slot + 1}
}

func (p *pads) button(e *sdl.ControllerButtonEvent) control.Input {
	slot := p.find(e.Which)
	if slot < 0 {
		return control.Input{}
	}
	pressed := p.slots[slot].pad
	action := pressed.action(e.Button)
	down := e.State == sdl.PRESSED
	switch {
	case action.Steers():
		return p.steer(slot, pressed.dpad.Change(action, down, e.Timestamp))
	case down:
		press := p.press(slot, action)
		button := sdl.GameControllerButton(e.Button)
		p.repeater.start(press, func() bool { return pressed.controller.Button(button) != 0 }, p.readAt)
		return press
	}
	return control.Input{}
}

// plainButton passes on the number of a plain joystick's button. The player's settings say what it does.
func (p *pads) plainButton(e *sdl.JoyButtonEvent) control.Input {
	slot := p.find(e.Which)
	plain := slot >= 0 && p.slots[slot].pad.padType == control.PlainJoystick
	if !plain || e.State != sdl.PRESSED || e.Button >= control.MaxStickButton || p.focusIsElsewhere() {
		return control.Input{}
	}
	press := p.press(slot, control.None)
	press.Button = int(e.Button) + 1
	stick := p.slots[slot].pad.controller.Joystick()
	p.repeater.start(press, func() bool { return stick.Button(press.Button-1) != 0 }, p.readAt)
	return press
}

// action is what one of SDL's buttons means on this pad.
func (p *pad) action(button uint8) control.Action {
	switch button {
	case menuButtons()[p.menuButton]:
		return control.Menu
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
	case sdl.CONTROLLER_BUTTON_Y:
		return control.Pause
	case sdl.CONTROLLER_BUTTON_BACK: // Handhelds quit with Select and Start, so Select must cost nothing.
		return control.PauseOnly
	case sdl.CONTROLLER_BUTTON_LEFTSHOULDER:
		return control.StepBack
	case sdl.CONTROLLER_BUTTON_RIGHTSHOULDER:
		return control.StepOn
	}
	return control.None
}

func (p *pads) axis(e *sdl.ControllerAxisEvent) control.Input {
	slot := p.find(e.Which)
	switch {
	case slot < 0:
	case e.Axis == sdl.CONTROLLER_AXIS_LEFTX, e.Axis == sdl.CONTROLLER_AXIS_LEFTY:
		p.slots[slot].pad.axes[e.Axis].Note(float64(e.Value) / math.MaxInt16)
		return p.moveStick(slot)
	case e.Axis == sdl.CONTROLLER_AXIS_TRIGGERLEFT, e.Axis == sdl.CONTROLLER_AXIS_TRIGGERRIGHT:
		return p.pullTrigger(slot, e)
	}
	return control.Input{}
}

// pullTrigger makes a trigger a button with no action, since any button joins a game.
func (p *pads) pullTrigger(slot int, e *sdl.ControllerAxisEvent) control.Input {
	triggers := p.slots[slot].pad.triggers
	wasPulled := triggers[e.Axis]
	triggers[e.Axis] = e.Value > math.MaxInt16*3/4 || wasPulled && e.Value > math.MaxInt16/4
	if wasPulled || !triggers[e.Axis] {
		return control.Input{}
	}
	return p.press(slot, control.None)
}

func (p *pads) moveStick(slot int) control.Input {
	// Each axis has its own event, but only both together say where the stick is.
	moved := p.slots[slot].pad
	moved.stick.Sensitivity = p.sensitivity
	x := moved.tilt(sdl.CONTROLLER_AXIS_LEFTX)
	y := moved.tilt(sdl.CONTROLLER_AXIS_LEFTY)
	return p.steer(slot, moved.stick.Move(x, y, p.readAt))
}

// undecided reports whether some stick has just crossed its centre, and may only be springing back.
func (p *pads) undecided() bool {
	return slices.ContainsFunc(p.slots, func(one slot) bool { return one.pad != nil && one.pad.stick.Undecided() })
}

// decide looks again at such sticks, since a stick that stays where it is sends no event.
func (p *pads) decide() (press control.Input, found bool) {
	for slot, one := range p.slots {
		if one.pad == nil || !one.pad.stick.Undecided() {
			continue
		}
		if press := p.moveStick(slot); press.Kind == control.PadPressed {
			return press, true
		}
	}
	return control.Input{}, false
}

// tilt is where an axis of the stick is now, from -1 to 1.
func (p *pad) tilt(axis sdl.GameControllerAxis) float64 {
	return p.axes[axis].Tilt(float64(p.controller.Axis(axis)) / math.MaxInt16)
}

// steer presses a direction, unless it is None, and repeats it while it is held.
func (p *pads) steer(slot int, direction control.Action) control.Input {
	if direction == control.None || p.focusIsElsewhere() {
		return control.Input{}
	}
	pressed := p.slots[slot].pad
	press := p.press(slot, direction)
	press.Diagonal = pressed.dpad.IsOnDiagonal()
	p.repeater.start(press, func() bool { return pressed.holds(direction) }, p.readAt)
	return press
}

func (p *pads) press(slot int, action control.Action) control.Input {
	if p.focusIsElsewhere() {
		return control.Input{}
	}
	press := control.Input{Kind: control.PadPressed, Pad: slot + 1, Action: action}
	press.Twin = p.twins.isTwin(p.slots[slot].pad, press, p.readAt)
	return press
}

// focusIsElsewhere reports whether presses are meant for another window. With no keyboard, no window
// ever has the focus, so they are all for this one.
func (p *pads) focusIsElsewhere() bool {
	return p.checkFocus && p.keyboardSeen && sdl.GetKeyboardFocus() == nil
}
