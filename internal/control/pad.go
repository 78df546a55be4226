package control

import "slices"

// PadType tells what is printed on a pad's buttons.
type PadType uint8

// The types of pad.
const (
	XboxPad PadType = iota // also any other pad that SDL knows
	PlayStationPad
	PlayStation3Pad // which has Start where later ones have Options
	NintendoPad
	PlainJoystick // SDL does not know it, so its buttons have only numbers
)

// MenuButton is the button that opens the menu on a pad that SDL knows.
type MenuButton uint8

// A pad uses the first of these that it has. Y and B come last, because they lose their own use.
const (
	MenuOnStart MenuButton = iota
	MenuOnX
	MenuOnSelect
	MenuOnGuide
	MenuOnY
	MenuOnB
)

// PadModel is what the game must know of a pad to name its buttons.
type PadModel struct {
	Type PadType
	Menu MenuButton
}

// Lacks reports whether an action has lost its button to the menu.
func (m PadModel) Lacks(action Action) bool {
	return m.Menu == MenuOnY && action == Pause || m.Menu == MenuOnB && action == Back
}

// MaxStickButton is the highest number of a button that can be assigned.
const MaxStickButton = 128

// StickButtons has the number of a plain joystick's button, from 1, for each of the StickActions.
type StickButtons [6]int

// StickActions lists what the buttons of a plain joystick can do. Menu comes
// early, so that a stick with three buttons reaches everything.
func StickActions() [len(StickButtons{})]Action {
	return [...]Action{Confirm, Back, Menu, Pause, StepBack, StepOn}
}

// DefaultStickButtons gives the actions to the first buttons, in order.
func DefaultStickButtons() StickButtons { return StickButtons{1, 2, 3, 4, 5, 6} }

// Action is what a button does, or None.
func (s StickButtons) Action(button int) Action {
	i := slices.Index(s[:], button)
	if i < 0 {
		return None
	}
	return StickActions()[i]
}

// Button is the button that does an action, or 0.
func (s StickButtons) Button(action Action) int {
	actions := StickActions()
	i := slices.Index(actions[:], action)
	if i < 0 {
		return 0
	}
	return s[i]
}

// CanAssign refuses to give the button of Confirm, Back or Menu to another kind of action. The two would
// swap buttons, and the stick may not have the other one. Its player could then never undo the change.
func (s StickButtons) CanAssign(action Action, button int) bool {
	essential := func(a Action) bool { return a == Confirm || a == Back || a == Menu }
	return essential(action) || !essential(s.Action(button))
}

// Assign gives a button to one of the StickActions. If another action had that
// button, the two change places, so that no action is left without one.
func (s StickButtons) Assign(action Action, button int) StickButtons {
	old := s.Button(action)
	for i, other := range StickActions() {
		if other == action {
			s[i] = button
		} else if s[i] == button {
			s[i] = old
		}
	}
	return s
}

// Valid reports whether every action has a button of its own.
func (s StickButtons) Valid() bool {
	for i, button := range s {
		if button < 1 || button > MaxStickButton || slices.Contains(s[:i], button) {
			return false
		}
	}
	return true
}
