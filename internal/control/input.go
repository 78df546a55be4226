// Package control names what a player can do, and the keys that do it.
package control

import (
	"image"

	"snake/internal/world"
)

// Action is what a key or button means.
type Action uint8

// The actions. Those that can be rebound come early, and index a Bindings.
const (
	None Action = iota // so that an Action that nobody has set does nothing

	Up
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
	Copy
	Paste
	Undo
	Redo
	Restart
	Rewind // a replay, by some seconds
	StepBack
	StepOn
	PauseOnly // stops a game that is moving, and does nothing else anywhere
)

func (a Action) String() string {
	return [...]string{
		"None", "Up", "Down", "Left", "Right", "Pause", "Mute", "Confirm", "Back", "Menu", "Fullscreen", "Quit",
		"Copy", "Paste", "Undo", "Redo", "Restart", "Rewind", "StepBack", "StepOn", "PauseOnly",
	}[a]
}

// Directions lists the actions that steer.
func Directions() [4]Action { return [4]Action{Up, Down, Left, Right} }

// Rebindable lists the actions whose keys a player can choose.
func Rebindable() [rebindable]Action { return [...]Action{Up, Down, Left, Right, Pause, Mute} }

const rebindable = 6

// These are the lengths of arrays that are indexed by an action. Their element for None is never used.
const (
	byDirection  = Right + 1
	byRebindable = Mute + 1
)

// Steers reports whether an action is one of the four directions.
func (a Action) Steers() bool { return a.Dir() != world.None }

// Seeks reports whether an action moves through a replay.
func (a Action) Seeks() bool { return a == Rewind || a == StepBack || a == StepOn }

// Dir is the direction an action steers in, or world.None.
func (a Action) Dir() world.Dir {
	switch a {
	case Up:
		return world.North
	case Down:
		return world.South
	case Left:
		return world.West
	case Right:
		return world.East
	}
	return world.None
}

// Input is one thing that the player did.
type Input struct {
	Kind       Kind
	Key        Keystroke   // KeyPressed
	Pad        int         // PadPressed, PadFound and PadLost: 1 for the first pad
	PadType    PadType     // PadFound
	MenuButton MenuButton  // PadFound
	Action     Action      // PadPressed and Scrolled
	Button     int         // PadPressed on a plain joystick, in place of Action: 1 for its first button
	Repeat     bool        // PadPressed and Pressed: the press is being held
	Diagonal   bool        // PadPressed: another direction of the D-pad is still down
	Twin       bool        // PadPressed: another pad has just made this press, so the two may be one pad seen twice
	At         image.Point // of the pointer, in pixels
	Finger     bool        // Pressed, Pointed and Released: it is a finger, and not the mouse
	FingerID   int64       // Pressed, Pointed and Released: which of several fingers it is, or 0 for the mouse
	Layout     *Layout     // LayoutChanged
	Path       string      // Dropped
	Text       string      // Typed and Composing
}

// PadModel describes the pad of a PadFound.
func (in Input) PadModel() PadModel { return PadModel{Type: in.PadType, Menu: in.MenuButton} }

// Kind tells which fields of an Input are set.
type Kind uint8

// The kinds of input.
const (
	NoInput Kind = iota // the event was for the window, or only woke the loop
	KeyPressed
	PadPressed
	PadFound
	PadLost
	Pointed
	Pressed // the left button, or a finger
	RightClicked
	Released // either button
	Typed    // only while the game asks for text
	Scrolled
	FocusLost // the window lost the focus or was minimised
	LayoutChanged
	Dropped // a file, on the window
	Closed
	Composing // an input method's unfinished text, which replaces the last; empty once it is finished or given up
)

// Keystroke is a key going down.
type Keystroke struct {
	Position  Key // the key at that place on a US keyboard
	Ctrl, Alt bool
	Shift     bool
	Repeat    bool
}
