package effect

import (
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

type (
	// Solve searches for a shortest way to win a puzzle, off the loop. There is one search at a time:
	// Then is not called if another Solve or a StopSolving comes first.
	Solve struct {
		From     puzzle.State
		Thorough bool // the player has asked, so the search may take all the memory that the solver allows
		Then     func(puzzle.Solution)
	}
	// StopSolving cancels the search, if one is running.
	StopSolving struct{}
)

func (Solve) isEffect()       {}
func (StopSolving) isEffect() {}

type (
	// SaveBestSolve saves the replay of a solved puzzle, unless a better one is saved.
	SaveBestSolve struct{ Game replay.PuzzleGame }
	// LoadBestSolve reads what SaveBestSolve has saved for a puzzle.
	LoadBestSolve struct {
		Puzzle *puzzle.Puzzle
		Then   func(replay.PuzzleGame, error)
	}
)

func (SaveBestSolve) isEffect() {}
func (LoadBestSolve) isEffect() {}
