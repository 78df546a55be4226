package main

import (
	"context"
	"fmt"

	"snake/internal/modes/puzzle"
)

// verifyPuzzle prints a puzzle's par, and one solution of that length. A puzzle
// with no solution is no failure: the answer is what was asked for.
func verifyPuzzle(path string) error {
	p, err := puzzle.Load(path)
	if err != nil {
		return err
	}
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
	return nil
}
