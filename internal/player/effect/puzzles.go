package effect

import "snake/internal/modes/puzzle"

type (
	// Solve searches for a shortest way to win a puzzle, off the loop. There is one search at a time:
	// Then is not called if another Solve or a StopSolving comes first.
	Solve struct {
		From puzzle.State
		Then func(puzzle.Solution)
	}
	// StopSolving cancels the search, if one is running.
	StopSolving struct{}
)

func (Solve) isEffect()       {}
func (StopSolving) isEffect() {}
