package main

import (
	"context"
	"fmt"

	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// printPar prints a puzzle's par, and one solution of that length. A puzzle
// with no solution is not an error: the output says so.
func printPar(p *puzzle.Puzzle) {
	fmt.Printf("name: %s\nsize: %dx%d\n", p.Name, p.Board().Columns, p.Board().Rows)
	solution := puzzle.Solve(context.Background(), p.Start())
	switch solution.Verdict {
	case puzzle.Solvable:
		fmt.Printf("par: %d\nsolution: %s\n", len(solution.Moves), solution.Moves)
	case puzzle.Unsolvable:
		fmt.Println("par: none")
	case puzzle.Unknown:
		fmt.Println("par: unknown")
	}
}

// printPuzzleGame prints the result of a puzzle's replay.
func printPuzzleGame(game replay.PuzzleGame) {
	fmt.Printf("mode: %s\nname: %s\n", replay.PuzzleMode, game.Puzzle().Name)
	fmt.Printf("moves: %d\nsolved: %t\nhints: %t\n", game.MoveCount(), game.State().Won(), game.Hinted)
}
