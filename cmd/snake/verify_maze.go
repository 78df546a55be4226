package main

import (
	"context"
	"fmt"

	"snake/internal/app/console"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
)

// verifyMaze prints what a maze is, and how well the bot does in it.
// It is not an error if the bot cannot clear the maze, because a person may still clear it.
func verifyMaze(level *maze.Level, out *console.Console) error {
	board := level.Board()
	fmt.Printf("name: %s\nsize: %dx%d\napples: %d\n", level.Name, board.Columns, board.Rows, level.Apples)
	result, err := trial.Run(context.Background(), level, trial.Games)
	if err != nil {
		return err
	}
	fmt.Printf("bot: %v\n", result)
	if result.Cleared() == 0 {
		out.Warn("warning: the bot could not clear this maze: it may need longer loops, or fewer apples")
	}
	return nil
}
