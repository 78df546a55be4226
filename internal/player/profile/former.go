package profile

import (
	"snake/internal/player/effect"
	"snake/internal/player/replay"
)

// Attempt is the former name of Recorder.
type Attempt = Recorder

// Shelf is the former name of WaitingGames.
type Shelf = WaitingGames

// NewShelf is the former name of NewWaitingGames.
func NewShelf(games []replay.Saved, effects *effect.Queue) *Shelf {
	return NewWaitingGames(games, effects)
}

// Shelve is the former name of Suspend.
func (r *Recorder) Shelve() { r.Suspend() }
