package effect

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

type (
	// SaveSettings makes a change to the saved settings.
	SaveSettings struct{ Change func(*settings.Settings) }
	// SaveScores merges new results into the saved scores.
	SaveScores struct{ New scores.Scores }
	// OpenFile reads a replay, a maze or a puzzle, and hands it to Then.
	OpenFile struct {
		Path string
		Then func(GameFile, error)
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

// GameFile is what a file holds that can be played or watched. Only one of its fields is set.
type GameFile struct {
	Replay     *replay.Replay
	Level      *maze.Level
	Puzzle     *puzzle.Puzzle
	PuzzleGame *replay.PuzzleGame
}

func (SaveSettings) isEffect() {}
func (SaveScores) isEffect()   {}
func (OpenFile) isEffect()     {}
func (FinishSaving) isEffect() {}
