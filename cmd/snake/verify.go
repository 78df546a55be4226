package main

import (
	"cmp"
	"fmt"
	"strings"

	"snake/internal/app/console"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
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
	fmt.Printf("mode: %s\nsteps: %d\nscore: %s\n", r.Mode, r.Steps, strings.Trim(fmt.Sprint(r.Scores), "[]"))
	if r.Mode == match.Arcade {
		fmt.Printf("board: %s\napples: %d\ntwists: %s\n", r.Variant.Board, r.Variant.Apples, cmp.Or(match.FormatTwists(r.Variant.Twists), "none"))
		fmt.Printf("speed: %d\ntime: %s\ncode: %s\n", r.Speed, match.Clock(r.Time(r.Steps)), challenge.Code(r.Setup))
	}
	if r.TurnBased {
		fmt.Println("turn-based: true")
	}
	if r.Day != "" {
		fmt.Printf("day: %s\n", r.Day)
	}
	if r.Mode == match.Feast || r.Arena != "" && r.Arena != match.Square {
		fmt.Printf("arena: %s\n", cmp.Or(r.Arena, match.Square))
	}
	return nil
}
