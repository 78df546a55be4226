// Package effect is what the game, which does no I/O, asks to have done.
package effect

import (
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

// Effect is something to be done once, outside the game.
type Effect interface{ isEffect() }

type (
	// SaveSettings makes a change to the saved settings.
	SaveSettings struct{ Change func(*settings.Settings) }
	// SaveScore enters a game in the saved scores.
	SaveScore struct{ Entry scores.Entry }
	// SaveProgress notes how many mazes have been cleared.
	SaveProgress struct{ Cleared int }
	// SaveReplay saves a game under a name.
	SaveReplay struct {
		Name   string
		Replay *replay.Replay
		Record bool // it must not replace a better game
	}
	// SaveUnfinished saves a game to be continued, and only then deletes those that it replaces.
	SaveUnfinished struct {
		Game     replay.Saved
		Replaces []replay.Saved
	}
	// DropUnfinished deletes the saved state of a game that has been finished.
	DropUnfinished struct{ Game replay.Saved }
	// LoadReplay reads a saved game, and hands it to Then.
	LoadReplay struct {
		Name string
		Then func(*replay.Replay)
	}
	// KeepReplay saves a game for the player to keep or pass on, and tells Then where.
	KeepReplay struct {
		Name   string
		Replay *replay.Replay
		Then   func(path string, err error)
	}
	// OpenFile reads a replay or a maze, and hands Then the one that it is.
	OpenFile struct {
		Path string
		Then func(*replay.Replay, *maze.Level, error)
	}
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

func (Play) isEffect()           {}
func (SaveSettings) isEffect()   {}
func (SaveScore) isEffect()      {}
func (SaveProgress) isEffect()   {}
func (SaveReplay) isEffect()     {}
func (SaveUnfinished) isEffect() {}
func (DropUnfinished) isEffect() {}
func (LoadReplay) isEffect()     {}
func (KeepReplay) isEffect()     {}
func (OpenFile) isEffect()       {}
func (Copy) isEffect()           {}
func (Paste) isEffect()          {}
func (Quit) isEffect()           {}

// Queue holds the effects that have come due.
type Queue struct{ due []Effect }

// Add asks for an effect.
func (q *Queue) Add(e Effect) { q.due = append(q.due, e) }

// Take empties the queue.
func (q *Queue) Take() []Effect {
	due := q.due
	q.due = nil
	return due
}
