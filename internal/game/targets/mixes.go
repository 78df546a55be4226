package targets

import (
	"context"
	"fmt"

	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

// Goal is the medals that a game can win, and the best of them that the player already holds.
type Goal struct {
	Medals trial.Medals
	Held   trial.Medal
}

// Mixes has a bot work out the targets of Arcade's mixes off the game's loop, as they are wanted.
// No medal of a mix is stored, because the mix's best score tells it.
type Mixes struct {
	find   func(context.Context, trial.Mix) trial.Medals
	medals *job.Cache[trial.Medals]
}

// NewMixes starts with no targets known.
func NewMixes(jobs *job.Runner, find func(context.Context, trial.Mix) trial.Medals) *Mixes {
	return &Mixes{find: find, medals: job.NewCache[trial.Medals](jobs)}
}

func keyOf(mix trial.Mix) string { return fmt.Sprint(mix.Variant, mix.Speed) }

// Request has the targets of a game worked out, before any that were requested earlier.
// It does nothing for a game that has none.
func (m *Mixes) Request(game match.Setup) {
	if mix, hasMedals := trial.MixOf(game); hasMedals {
		m.medals.Queue(keyOf(mix), func(ctx context.Context) trial.Medals { return m.find(ctx, mix) }, nil)
	}
}

// Goal is the targets of a game, for a player with a best score. It reports false until they are worked out.
func (m *Mixes) Goal(game match.Setup, best int) (goal Goal, known bool) {
	mix, hasMedals := trial.MixOf(game)
	if !hasMedals {
		return Goal{}, false
	}
	medals, known := m.medals.Get(keyOf(mix))
	if !known {
		return Goal{}, false
	}
	return Goal{Medals: medals, Held: medals.Earned(best)}, true
}
