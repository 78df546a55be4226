package effect

import (
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

// FindTargets has the bot work out the medal targets of a daily game, off the loop.
type FindTargets struct {
	Game match.Setup
	Then func(trial.Medals)
}

func (FindTargets) isEffect() {}
