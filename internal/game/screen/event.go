package screen

import (
	"image"

	"snake/internal/control"
)

// Event is something that a screen may react to.
type Event struct {
	Kind   Kind
	Input  control.Input  // for Raw
	Action control.Action // for Act and Wheel
	Repeat bool           // for Act: the key or the button is being held
	At     image.Point    // for Hover and Click, in pixels
	Pixels int            // for Scroll. A positive number moves towards the end.
	Pace   float64        // for Update, from the host to its game: the ticks a second
}

// Kind tells what an event is, and which of its fields are set.
type Kind uint8

// The top screen gets these events, which come from the player.
const (
	// Raw is an input as it arrived. If the screen does not use it, it is turned into one of the events below.
	Raw Kind = iota + 1
	// Act is a key, a pad's button or a swipe, as the action that it stands for.
	Act
	// Hover is a move of the mouse.
	Hover
	// Click is a click or a tap.
	Click
	// Wheel is a notch of the mouse wheel, as a direction.
	Wheel
	// Scroll is a drag over a screen whose State has Scrolls.
	Scroll
	// PadsChanged follows the plugging or unplugging of a pad.
	PadsChanged

	// The stack sends these.

	// Update follows every input, tick and finished job. The screens in view get it, and the topmost game.
	Update
	// Uncovered tells a screen that it is on top again.
	Uncovered
	// Leave tells a screen that it is being closed. A game also gets it when the program is about to end.
	Leave

	// The topmost game gets these, even while other screens cover it.

	// Tick is due as often as the game's Pace says.
	Tick
	// Pause stops the game, because the player is looking elsewhere.
	Pause
	// Resized follows a change in the size of the window.
	Resized

	// The host sends these to its game.

	// Resume ends a pause.
	Resume
	// Finished follows the end of the game, once its score is saved.
	Finished
)
