// Package replay is a game as its rules, seed and turns, and the file that holds them.
package replay

import (
	"errors"
	"fmt"
	"slices"

	"snake/internal/modes/match"
	"snake/internal/world"
)

// MaxSteps is the longest game that is kept: 46 hours at the usual speed.
const MaxSteps = 1_000_000

// LastGame is the name of the replay of the game that was played last.
const LastGame = "last"

// Replay is a game, finished or not.
type Replay struct {
	match.Setup
	Turns  []match.Turn // in order
	Steps  int
	Scores []int // what the turns lead to
	Eaten  int   // the steps in which an apple was eaten; ParseSaved counts only the first
}

// Of records a game as it stands. The replay does not change when the game goes on.
func Of(m *match.Match) *Replay {
	return &Replay{m.Setup, m.Turns(), m.Steps(), m.Scores(), m.Eaten()}
}

// Step takes the next recorded step of a match that has followed the replay so far.
func (r *Replay) Step(m *match.Match) world.Events { return m.Apply(r.NextTurns(m)) }

// NextTurns is the turns of that step.
func (r *Replay) NextTurns(m *match.Match) world.Turns { return m.RecordedTurns(r.Turns) }

// Match plays the replay to its end. From there it can be played on.
func (r *Replay) Match() *match.Match {
	m := match.New(r.Setup)
	for r.hasStepAfter(m) {
		r.stepOn(m)
	}
	return m
}

func (r *Replay) hasStepAfter(m *match.Match) bool { return m.Steps() < r.Steps && !m.Over() }

// stepOn takes the next step, in a new round if one is due.
func (r *Replay) stepOn(m *match.Match) {
	if m.BetweenRounds() {
		m.NextRound()
	}
	r.Step(m)
}

var errImpossible = errors.New("not a possible game")

// verify checks that the game which the turns made is the one that the replay says.
func (r *Replay) verify(m *match.Match) error {
	switch {
	case m.Steps() != r.Steps:
		return fmt.Errorf("%w: the game ends after %d steps, not %d", errImpossible, m.Steps(), r.Steps)
	case !slices.Equal(m.Turns(), r.Turns):
		return fmt.Errorf("%w: turn %d cannot be made", errImpossible, min(len(m.Turns())+1, len(r.Turns)))
	case m.World.Snake(0).Heading() == world.None:
		return fmt.Errorf("%w: the snake never moves", errImpossible)
	case !slices.Equal(m.Scores(), r.Scores):
		return fmt.Errorf("%w: the turns score %v, not %v", errImpossible, m.Scores(), r.Scores)
	}
	return nil
}
