package route

import (
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

type (
	// ChoosePuzzle shows the chapters of the game's own puzzles. The cursor is on At, or else on the current puzzle.
	ChoosePuzzle struct{ At *puzzle.Puzzle }
	// PlayPuzzle closes every screen and opens a puzzle, where the player last left it.
	// With no Puzzle, it opens the unfinished puzzle that was played last, or else the first that is not solved.
	PlayPuzzle struct{ Puzzle *puzzle.Puzzle }
	// TestPuzzle plays a puzzle over the editor, and saves nothing.
	TestPuzzle struct{ Puzzle *puzzle.Puzzle }
	// WatchSolve shows the replay of a puzzle.
	WatchSolve struct{ Game replay.PuzzleGame }
	// PuzzleRecords lists the best solves.
	PuzzleRecords struct{}
)

func (ChoosePuzzle) isRoute()  {}
func (PlayPuzzle) isRoute()    {}
func (TestPuzzle) isRoute()    {}
func (WatchSolve) isRoute()    {}
func (PuzzleRecords) isRoute() {}
