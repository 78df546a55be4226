// Package trial has a bot play a game, to tell whether a maze can be cleared, and
// what a good score is in a maze, a daily game or an Arcade mix.
package trial

import (
	"context"
	"fmt"

	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/world"
)

// Games is enough games to tell whether a maze can be cleared.
const Games = 20

// The bounds of the work. Effort is counted in cells searched.
const (
	roamLimit       = 1000        // steps of roaming for one apple, after which a game is given up
	gameEffortLimit = 200_000_000 // for one game; several times what the largest open maze takes
	effortLimit     = 30_000_000  // for all games together; no game is begun after this
)

// Result is how the bot fared.
type Result struct {
	Games  int
	Scores []int // the scores of the games that it cleared, in the order of their seeds
}

// Cleared is how many of the games it cleared.
func (r Result) Cleared() int { return len(r.Scores) }

func (r Result) String() string { return fmt.Sprintf("cleared %d of %d games", r.Cleared(), r.Games) }

// Run plays a level on the seeds from 1 to games, or on fewer if it is huge,
// with the same result every time. If the context ends first, it returns that
// error and the games so far.
func Run(ctx context.Context, level *maze.Level, games int) (Result, error) {
	return run(ctx, level, games, effortLimit)
}

func run(ctx context.Context, level *maze.Level, games, effort int) (Result, error) {
	var result Result
	for result.Games < games && effort > 0 {
		m := match.New(match.Setup{Mode: match.Maze, Level: level, Seed: uint64(result.Games + 1)})
		player := bot.NewMazeRunner(level.Rules())
		for !m.Over() && player.Roamed() < roamLimit && player.Effort() < gameEffortLimit && ctx.Err() == nil {
			m.Apply(world.Turns{player.Turn(m.World, 0)})
		}
		if err := ctx.Err(); err != nil {
			return result, err
		}
		effort -= player.Effort()
		result.Games++
		if m.World.Snake(0).Apples() == level.Apples {
			result.Scores = append(result.Scores, m.Score())
		}
	}
	return result, nil
}
