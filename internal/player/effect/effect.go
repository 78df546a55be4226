// Package effect lists what the game can ask to have done. The game itself does no I/O.
//
// An effect's Then is always called on the game's loop.
package effect

import "snake/internal/sfx"

// Effect is something to be done once, outside the game.
type Effect interface{ isEffect() }

type (
	// Play starts a sound.
	Play struct{ Sound sfx.Sound }
	// Copy puts text on the clipboard.
	Copy struct {
		Text string
		Then func(error)
	}
	// Paste hands Then the text on the clipboard.
	Paste struct{ Then func(text string) }
	// Quit ends the program.
	Quit struct{}
)

func (Play) isEffect()  {}
func (Copy) isEffect()  {}
func (Paste) isEffect() {}
func (Quit) isEffect()  {}

// Queue holds the effects that the game has asked for.
type Queue struct{ due []Effect }

// Add asks for an effect.
func (q *Queue) Add(e Effect) { q.due = append(q.due, e) }

// Take empties the queue, and returns what it held.
func (q *Queue) Take() []Effect {
	due := q.due
	q.due = nil
	return due
}
