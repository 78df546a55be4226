// Package control names what a player can do, and the keys that do it.
package control

import (
	"image"

	"snake/internal/world"
)

// Action is what a key or button means.
type Action uint8

// The actions. Those up to Mute can be rebound.
const (
	Up Action = iota
	Down
	Left
	Right
	Pause
	Mute

	Confirm
	Back
	Menu
	Fullscreen
	Quit
	None
)

func (a Action) String() string {
	return [...]string{"Up", "Down", "Left", "Right", "Pause", "Mute", "Confirm", "Back", "Menu", "Fullscreen", "Quit", "None"}[a]
}

// Dir is the direction an action steers in, or world.None.
func (a Action) Dir() world.Dir {
	if a > Right {
		return world.None
	}
	return [...]world.Dir{Up: world.North, Down: world.South, Left: world.West, Right: world.East}[a]
}

// Input is one thing that the player did.
type Input struct {
	Kind   Kind
	Key    Keystroke   // KeyPressed
	Pad    int         // PadPressed and PadLost: 1 for the first pad
	Action Action      // PadPressed and Scrolled
	At     image.Point // Pointed and Clicked, in pixels
	Layout *Layout     // LayoutChanged
}

// Kind tells which fields of an Input are set.
type Kind uint8

// The kinds of input.
const (
	KeyPressed Kind = iota + 1
	PadPressed
	PadLost
	Pointed
	Clicked
	RightClicked
	Scrolled
	LookedAway // the window lost the focus or was minimised
	LayoutChanged
	Closed
)

// Keystroke is a key going down.
type Keystroke struct {
	Position  Key // the key at that place on a US keyboard
	Label     Key // what is printed on it
	Ctrl, Alt bool
	Repeat    bool
}
