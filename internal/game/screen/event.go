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
	At     image.Point    // for Hover and Click, in pixels
	Rows   int            // for Scroll. A positive number moves towards the end.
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
)

// The topmost game gets these events, even while menus cover it.
const (
	// Tick is due as often as the game's Pace says.
	Tick Kind = iota + PadsChanged + 1
	// Pause stops the game, because the player is looking elsewhere.
	Pause
	// Resized follows a change in the size of the window.
	Resized
	// Uncovered follows the closing of the last screen over the game.
	Uncovered
	// Returned follows the closing of a FullWindow screen, such as Home or a replay, that lay over the game.
	Returned
	// Update follows every input and tick. The visible FullWindow screen gets it too.
	Update
)

// Leave tells the player's own game, at the bottom of the stack, that it is being replaced or that the program ends.
const Leave = Update + 1
