package main

import (
	"os"

	"snake/internal/app/console"
	"snake/internal/modes/puzzle"
	"snake/internal/player/store"
)

// verify prints what a puzzle, a maze or a replay comes to. Loading a replay has played it through.
func verify(path string, out *console.Console) error {
	if puzzle.IsFile(path) {
		return verifyPuzzle(path)
	}
	r, level, err := store.ReplayOrMaze(path)
	if err != nil {
		return err
	}
	if level != nil {
		return verifyMaze(level, out)
	}
	printResult(os.Stdout, r.Match())
	return nil
}
