package devices

import (
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// Wording picks the text for the device in the player's hands. A player with only a finger gets none.
func (d *Devices) Wording(keyboard, pad string) string {
	switch {
	case d.TouchOnly():
		return ""
	case d.namedPad() != 0:
		return pad
	}
	return keyboard
}

// namedPad is the pad whose buttons the hints name, or 0. A player who has a pad and no keyboard
// is told the pad's buttons even while touching the screen.
func (d *Devices) namedPad() int {
	if d.Pad == 0 && d.used && !d.HasKeyboard() && d.Seat != match.Arrows {
		return d.firstPad()
	}
	return d.Pad
}

// padLiesIdle reports whether the player is as likely to reach for a pad as for the keys.
func (d *Devices) padLiesIdle() bool { return !d.used && d.Pad == 0 && len(d.pads) > 0 }

// Name is the key or the button for an action, on the device in the player's hands.
// It is empty if that device has none, as a touch screen never does.
func (d *Devices) Name(action control.Action) string {
	key := d.keyName(action)
	if !d.padLiesIdle() {
		return d.Wording(key, d.ButtonName(d.namedPad(), action))
	}
	button := d.ButtonName(d.firstPad(), action)
	if key == "" || button == "" {
		return key + button
	}
	return d.either(key, button)
}

// SteeringName tells what steers a snake, on the device in the player's hands.
func (d *Devices) SteeringName() string {
	keys := d.ClusterName(control.FirstKeys)
	switch {
	case d.Pointing:
		return d.words.T("Swipe or drag")
	case d.padLiesIdle():
		return d.either(keys, d.words.T("D-pad"))
	case d.namedPad() != 0:
		return d.words.T("D-pad or stick")
	case d.Keyboard().Whole(control.SecondKeys):
		return d.either(keys, d.ClusterName(control.SecondKeys))
	}
	return keys
}

func (d *Devices) either(one, other string) string {
	// Translators: two keys or buttons, as in "Enter or A".
	return d.words.F("%s or %s", one, other)
}

// Hint tells what the key or the button for an action does, as in "Enter: choose" or "A: choose".
// The verb is already translated. The hint is empty if the player's device has no such key or button.
func (d *Devices) Hint(action control.Action, verb string) string {
	return d.HintFor(d.Name(action), verb)
}

// HintFor is a hint for a key or a button that the caller has named. It is empty if the name is.
func (d *Devices) HintFor(name, verb string) string {
	if name == "" {
		return ""
	}
	// Translators: a key or a button, and what it does, as in "Enter: choose".
	return d.words.F("%s: %s", name, verb)
}

// Phrases leaves out the hints that are empty.
func Phrases(hints ...string) []string {
	return slices.DeleteFunc(hints, func(hint string) bool { return hint == "" })
}

// Footer puts hints on one line.
func Footer(hints ...string) string { return strings.Join(Phrases(hints...), "     ") }

func (d *Devices) keyName(action control.Action) string {
	forOwner := []control.Action{control.Fullscreen, control.Quit, control.Copy, control.Paste}
	if d.Kiosk && slices.Contains(forOwner, action) {
		return ""
	}
	switch action {
	case control.Up, control.Down, control.Left, control.Right, control.Pause, control.Mute:
		return d.KeyName(action)
	case control.Rewind, control.StepBack, control.StepOn:
		return d.words.KeyWord(d.Keyboard().SeekName(action))
	case control.Confirm:
		return d.words.KeyWord("Enter")
	case control.Back, control.Menu:
		return "Esc"
	case control.Fullscreen:
		return "F11"
	case control.Quit:
		return d.words.T("Ctrl+Q")
	case control.Copy:
		return d.words.T("Ctrl+C")
	case control.Paste:
		return d.words.T("Ctrl+V")
	case control.Undo:
		return d.words.T("Ctrl+Z")
	case control.Redo:
		return d.words.T("Ctrl+Y")
	}
	return ""
}
