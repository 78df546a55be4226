package route

import "snake/internal/modes/puzzle"

type (
	// ChoosePuzzle shows the chapters of the game's own puzzles.
	ChoosePuzzle struct{}
	// PlayPuzzle closes every screen and opens a puzzle, where the player last left it.
	PlayPuzzle struct{ Puzzle *puzzle.Puzzle }
	// TestPuzzle plays a puzzle over the editor, and saves nothing.
	TestPuzzle struct{ Puzzle *puzzle.Puzzle }
)

func (ChoosePuzzle) isRoute() {}
func (PlayPuzzle) isRoute()   {}
func (TestPuzzle) isRoute()   {}
