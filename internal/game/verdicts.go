package game

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

// verdicts is how the bot has fared in the mazes that it was asked about.
type verdicts struct {
	effects *effect.Queue
	known   map[string]trial.Result // by the level's ID
	asked   string
}

func (v *verdicts) of(level *maze.Level) (result trial.Result, known bool) {
	result, known = v.known[level.ID()]
	return result, known
}

// ask has the bot try a level that it has not yet, and then calls then.
func (v *verdicts) ask(level *maze.Level, then func(trial.Result)) {
	id := level.ID()
	if _, known := v.known[id]; known || id == v.asked {
		return
	}
	v.asked = id
	v.effects.Add(effect.TryMaze{Level: level, Then: func(result trial.Result) {
		v.known[id] = result
		then(result)
	}})
}
