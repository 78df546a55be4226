package main

import (
	"os"

	"snake/internal/app/console"
	"snake/internal/player/store"
)

// verify prints the result of a puzzle, a maze or a replay. A replay is checked as it is loaded.
func verify(path string, out *console.Console) error {
	file, err := store.ReadGameFile(path)
	switch {
	case err != nil:
		return err
	case file.Level != nil:
		return verifyMaze(file.Level, out)
	case file.Puzzle != nil:
		printPar(file.Puzzle)
	case file.PuzzleGame != nil:
		printPuzzleGame(*file.PuzzleGame)
	default:
		printResult(os.Stdout, file.Replay.Match())
	}
	return nil
}
