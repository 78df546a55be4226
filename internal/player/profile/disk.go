// Package profile holds what the game remembers of its player. Each change is made at once in memory, and is handed
// to the store to be written.
package profile

import (
	"snake/internal/job"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
)

// Disk is the part of store.Store that a profile uses.
type Disk interface {
	ChangeSettings(edit func(*settings.Settings))
	PutScores(results scores.Scores)
	PutReplay(name string, r replay.Game, record bool)
	PutBestSolve(game replay.PuzzleGame)

	PutSavedGame(game replay.SavedGame, over replay.Game, displaced []replay.SavedGame)
	DeleteSavedGame(game replay.SavedGame)

	PutMaze(path, text, over string, then func(error))
	DeleteMaze(path string, done func(error))
	FindMaze(prefix string, test func(data []byte) bool, done func(path string)) *job.Job
}
