package targets

import (
	"context"

	"snake/internal/job"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
)

// Trials remembers how the bot did in the mazes that players have drawn.
type Trials struct {
	try     func(context.Context, *maze.Level) trial.Result
	results *job.Cache[trial.Result] // by the maze's ID
}

// NewTrials starts with no results.
func NewTrials(jobs *job.Runner, try func(context.Context, *maze.Level) trial.Result) *Trials {
	return &Trials{try: try, results: job.NewCache[trial.Result](jobs)}
}

// Result tells how the bot did in a maze, if it has finished trying.
func (t *Trials) Result(level *maze.Level) (result trial.Result, known bool) {
	return t.results.Get(level.ID())
}

// Run has the bot try a maze in place of any other, and calls done, if that is not nil. It does nothing for a maze
// that was tried before.
func (t *Trials) Run(level *maze.Level, done func(trial.Result)) {
	t.results.Request(level.ID(), func(ctx context.Context) trial.Result { return t.try(ctx, level) }, done)
}
