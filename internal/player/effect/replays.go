package effect

import (
	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// LastGame is the name of the replay of the game that was played last.
const LastGame = "last"

type (
	// SaveReplay saves a game under a name. It replaces the game that had the name.
	SaveReplay struct {
		Name   string
		Replay *replay.Replay
		Record bool // it must not replace a better game
	}
	// LoadReplay reads a game that SaveReplay has saved, and hands it to Then.
	LoadReplay struct {
		Name string
		Then func(*replay.Replay)
	}
	// PutSavedGame saves a game to be continued. Only then does it delete the games that it replaces.
	PutSavedGame struct {
		Game     replay.SavedGame
		Replaces []replay.SavedGame
	}
	// DeleteSavedGame deletes a game that can no longer be continued.
	DeleteSavedGame struct{ Game replay.SavedGame }
	// FindLevel tells Then whether a file in the player's folder of mazes has the level of a slot.
	FindLevel struct {
		Slot string
		Then func(found bool)
	}

	// KeepReplay saves a game for the player to keep or pass on, and tells Then where.
	KeepReplay struct {
		Name   string
		Replay *replay.Replay
		Then   func(path string, err error)
	}
	// ListKeptReplays reads what KeepReplay has saved, off the loop. Then gets the newest game first.
	ListKeptReplays struct{ Then func([]KeptReplay) }
	// DeleteKeptReplay deletes a file that ListKeptReplays has listed.
	DeleteKeptReplay struct {
		Path string
		Then func(error)
	}
)

// KeptReplay describes one of the replays that the player has kept. OpenFile reads the game itself.
type KeptReplay struct {
	Path   string
	Name   string // the file's, without its suffix
	Err    error  // why the file cannot be read; the fields below are then empty
	Setup  match.Setup
	Steps  int
	Scores []int
}

func (SaveReplay) isEffect()       {}
func (LoadReplay) isEffect()       {}
func (PutSavedGame) isEffect()     {}
func (FindLevel) isEffect()        {}
func (DeleteSavedGame) isEffect()  {}
func (KeepReplay) isEffect()       {}
func (ListKeptReplays) isEffect()  {}
func (DeleteKeptReplay) isEffect() {}
