package campaign

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

// Trials remembers how the bot did in the mazes that players have drawn.
type Trials struct {
	effects *effect.Queue
	results map[string]trial.Result // by the maze's ID
	running string                  // the ID of the maze that was asked for last
}

// NewTrials starts with no results.
func NewTrials(effects *effect.Queue) *Trials {
	return &Trials{effects: effects, results: map[string]trial.Result{}}
}

// Result tells how the bot did in a maze, if it has finished trying.
func (t *Trials) Result(level *maze.Level) (result trial.Result, known bool) {
	result, known = t.results[level.ID()]
	return result, known
}

// Run has the bot try a maze, and calls done with the result. It does nothing for a maze that was tried before.
func (t *Trials) Run(level *maze.Level, done func(trial.Result)) {
	id := level.ID()
	_, known := t.results[id]
	if known || id == t.running {
		return
	}
	t.running = id
	t.effects.Add(effect.TryMaze{Level: level, Then: func(result trial.Result) {
		t.results[id] = result
		done(result)
	}})
}
