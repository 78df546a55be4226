package devices

import (
	"slices"
	"strings"

	"snake/internal/control"
)

// Name is the key or the button for an action, on the device in the player's hands.
// It is empty if that device has none, as a touch screen never does.
func (d *Devices) Name(action control.Action) string {
	return d.Wording(d.keyName(action), d.ButtonName(d.Pad, action))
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
