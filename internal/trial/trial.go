// Package trial has the bot play a maze, to tell whether it can be cleared and
// what a good score is.
package trial

import (
	"context"
	"fmt"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/maze"
	"snake/internal/world"
)

// Games is enough for a verdict.
const Games = 20

// patience is how many steps the bot may roam for one apple before its game is
// given up. That bounds the work.
const patience = 1000

// Result is how the bot fared.
type Result struct {
	Games  int
	Scores []int // of the games that it cleared, by seed
}

// Cleared is how many of the games it cleared.
func (r Result) Cleared() int { return len(r.Scores) }

func (r Result) String() string { return fmt.Sprintf("cleared %d of %d games", r.Cleared(), r.Games) }

// Run plays a level on the seeds from 1 to games, with the same result every
// time. If the context ends first, it returns that error and the games so far.
func Run(ctx context.Context, level *maze.Level, games int) (Result, error) {
	var result Result
	for seed := range uint64(games) {
		m := play(ctx, level, seed+1)
		if err := ctx.Err(); err != nil {
			return result, err
		}
		result.Games++
		if m.World.Snake(0).Apples() == level.Apples {
			result.Scores = append(result.Scores, m.Score())
		}
	}
	return result, nil
}

func play(ctx context.Context, level *maze.Level, seed uint64) *match.Match {
	m := match.New(match.Setup{Mode: match.Maze, Level: level, Seed: seed})
	player := bot.NewMazer(level.Rules())
	for !m.Over() && player.Roamed() < patience && ctx.Err() == nil {
		m.Apply(world.Turns{player.Turn(m.World, 0)})
	}
	return m
}
