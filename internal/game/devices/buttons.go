package devices

import "snake/internal/control"

// buttonNames is what is printed on the buttons that the game uses.
type buttonNames struct {
	a, b, x, y                  string
	start, selectButton, guide  string
	leftShoulder, rightShoulder string
}

func (n buttonNames) menu(button control.MenuButton) string {
	return [...]string{
		control.MenuOnStart: n.start, control.MenuOnX: n.x, control.MenuOnSelect: n.selectButton,
		control.MenuOnGuide: n.guide, control.MenuOnY: n.y, control.MenuOnB: n.b,
	}[button]
}

// ButtonName is the button for an action, as one pad has it. It is empty if the pad has no such button.
func (d *Devices) ButtonName(pad int, action control.Action) string {
	if action == control.Rewind {
		action = control.Back
	}
	model := d.pads[pad]
	if model.Type == control.PlainJoystick {
		return d.StickButtonName(action)
	}
	if model.Lacks(action) {
		return ""
	}
	names := d.buttonNames(model.Type)
	switch d.swapped(pad, action) {
	case control.Confirm:
		return names.a
	case control.Back:
		return names.b
	case control.Pause:
		return names.y
	case control.Menu:
		return names.menu(model.Menu)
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
	return d.swapped(in.Pad, in.Action)
}

// swapped exchanges Confirm and Back, if the player has asked for that and the pad has both.
func (d *Devices) swapped(pad int, action control.Action) control.Action {
	swaps := d.settings.SwapButtons && !d.pads[pad].Lacks(control.Back)
	switch {
	case swaps && action == control.Confirm:
		return control.Back
	case swaps && action == control.Back:
		return control.Confirm
	}
	return action
}

func (d *Devices) buttonNames(padType control.PadType) buttonNames {
	switch padType {
	case control.PlayStationPad:
		return d.playStationNames("Options", "Share")
	case control.PlayStation3Pad:
		return d.playStationNames("Start", "Select")
	case control.NintendoPad:
		return buttonNames{
			a: "A", b: "B", x: "X", y: "Y", start: "+", selectButton: "-", guide: "Home",
			leftShoulder: "L", rightShoulder: "R",
		}
	}
	return buttonNames{
		a: "A", b: "B", x: "X", y: "Y", start: "Start", selectButton: "Select", guide: "Guide",
		leftShoulder: "LB", rightShoulder: "RB",
	}
}

// playStationNames uses words, because the font lacks the shapes.
func (d *Devices) playStationNames(start, selectButton string) buttonNames {
	return buttonNames{
		// Translators: the shapes on the buttons of a PlayStation pad.
		a:             d.words.C("pad button", "Cross"),
		b:             d.words.C("pad button", "Circle"),
		x:             d.words.C("pad button", "Square"),
		y:             d.words.C("pad button", "Triangle"),
		start:         start,
		selectButton:  selectButton,
		guide:         "PS",
		leftShoulder:  "L1",
		rightShoulder: "R1",
	}
}
