package devices

import "snake/internal/control"

// buttonNames is what is printed on the buttons that the game uses.
type buttonNames struct {
	confirm, back, pause, menu  string
	leftShoulder, rightShoulder string
}

// ButtonName is the button for an action, as one pad has it. It is empty if the pad has no such button.
func (d *Devices) ButtonName(pad int, action control.Action) string {
	if action == control.Rewind {
		action = control.Back
	}
	if d.pads[pad] == control.PlainJoystick {
		return d.StickButtonName(action)
	}
	names := d.buttonNames(d.pads[pad])
	switch d.swapped(action) {
	case control.Confirm:
		return names.confirm
	case control.Back:
		return names.back
	case control.Pause:
		return names.pause
	case control.Menu:
		return names.menu
	case control.StepBack:
		return names.leftShoulder
	case control.StepOn:
		return names.rightShoulder
	}
	return ""
}

// StickButtonName is the button for an action on a plain joystick. It is empty if there is none.
func (d *Devices) StickButtonName(action control.Action) string {
	button := d.settings.StickButtons.Button(action)
	if button == 0 {
		return ""
	}
	return d.words.F("Button %d", button)
}

// PadAction is what a PadPressed input means, once the player's choice of buttons is applied.
func (d *Devices) PadAction(in control.Input) control.Action {
	if in.Button != 0 {
		return d.settings.StickButtons.Action(in.Button)
	}
	return d.swapped(in.Action)
}

// swapped exchanges Confirm and Back, if the player has asked for that.
func (d *Devices) swapped(action control.Action) control.Action {
	switch {
	case d.settings.SwapButtons && action == control.Confirm:
		return control.Back
	case d.settings.SwapButtons && action == control.Back:
		return control.Confirm
	}
	return action
}

func (d *Devices) buttonNames(padType control.PadType) buttonNames {
	switch padType {
	case control.PlayStationPad:
		return d.playStationNames("Options")
	case control.PlayStation3Pad:
		return d.playStationNames("Start")
	case control.NintendoPad:
		return buttonNames{confirm: "A", back: "B", pause: "Y", menu: "+", leftShoulder: "L", rightShoulder: "R"}
	}
	return buttonNames{confirm: "A", back: "B", pause: "Y", menu: "Start", leftShoulder: "LB", rightShoulder: "RB"}
}

// playStationNames uses words, because the font lacks the shapes.
func (d *Devices) playStationNames(menu string) buttonNames {
	return buttonNames{
		// Translators: the shapes on the buttons of a PlayStation pad.
		confirm:       d.words.C("pad button", "Cross"),
		back:          d.words.C("pad button", "Circle"),
		pause:         d.words.C("pad button", "Triangle"),
		menu:          menu,
		leftShoulder:  "L1",
		rightShoulder: "R1",
	}
}
