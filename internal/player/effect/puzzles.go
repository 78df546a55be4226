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
	// LoadUnfinishedPuzzles hands Then the puzzles that the player has begun and not solved.
	LoadUnfinishedPuzzles struct{ Then func([]replay.PuzzleGame) }
	// SaveUnfinishedPuzzle saves a puzzle to be continued. A game with nothing to keep deletes the file instead.
	SaveUnfinishedPuzzle struct{ Game replay.PuzzleGame }
	// SaveBestSolve saves the replay of a solved puzzle, unless a better one is saved.
	SaveBestSolve struct{ Game replay.PuzzleGame }
	// LoadBestSolve reads what SaveBestSolve has saved for a puzzle.
	LoadBestSolve struct {
		Puzzle *puzzle.Puzzle
		Then   func(replay.PuzzleGame, error)
	}
)

func (LoadUnfinishedPuzzles) isEffect() {}
func (SaveUnfinishedPuzzle) isEffect()  {}
func (SaveBestSolve) isEffect()         {}
func (LoadBestSolve) isEffect()         {}
