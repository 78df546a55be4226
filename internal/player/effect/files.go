package effect

import (
	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

type (
	// SaveSettings makes a change to the saved settings.
	SaveSettings struct{ Change func(*settings.Settings) }
	// SaveScores merges new results into the saved scores.
	SaveScores struct{ New scores.Scores }
	// OpenFile reads a replay or a maze, and hands Then the one that the file holds.
	OpenFile struct {
		Path string
		Then func(*replay.Replay, *maze.Level, error)
	}
	// FinishSaving tries once more to write everything, waits for that, and tells Then what is still not on disk.
	FinishSaving struct{ Then func(Unsaved) }
)

// Unsaved says what could not be written.
type Unsaved struct {
	Err      error // the first cause, or nil if everything is saved
	Settings bool
	Scores   bool
	Games    bool // unfinished ones
	Replays  bool
	Mazes    []string // their paths
}

func (SaveSettings) isEffect() {}
func (SaveScores) isEffect()   {}
func (OpenFile) isEffect()     {}
func (FinishSaving) isEffect() {}
