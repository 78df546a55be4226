// Package practice takes a game that has crashed back to the last move that could have saved the snake.
package practice

import (
	"context"
	"errors"
	"slices"
	"time"

	"snake/internal/modes/match"
	"snake/internal/world"
)

const (
	// lookBack is how many steps before the crash the saving move may lie.
	lookBack = 60
	// fallBack is how far the game goes back when no move could have saved the snake.
	fallBack = 5 * time.Second
	// mostStepsBack is enough for both, at any speed.
	mostStepsBack = max(lookBack, int(fallBack/time.Second)*match.MaxSpeed+1)
)

// ErrNoCrash is the error for a game that CanRewind refuses.
var ErrNoCrash = errors.New("only a crash in Arcade or a maze can be practised")

// Retry is a game that has been taken back.
type Retry struct {
	// Match is a new match with the same setup, and the same turns so far. It can be played on, and rewound again.
	Match *match.Match
	// Course is one way to survive, with a direction for each step. It is empty if none was found.
	Course []world.Dir
}

// Move is the move that saves the snake, or world.None. It may be to go straight on.
func (r Retry) Move() world.Dir {
	if len(r.Course) == 0 {
		return world.None
	}
	return r.Course[0]
}

// CanRewind reports whether a game of Arcade or of a maze has ended in a crash.
func CanRewind(m *match.Match) bool {
	return (m.Mode == match.Arcade || m.Mode == match.Maze) && !m.World.Snake(0).Alive()
}

// Rewind finds the last step at which another move would have saved the snake, and gives the
// game just before that step. It only reads the crashed match. The work is bounded, but can take
// a noticeable time, so do it off the game's loop. If the context ends first, it returns that error.
func Rewind(ctx context.Context, crashed *match.Match) (Retry, error) {
	if !CanRewind(crashed) {
		return Retry{}, ErrNoCrash
	}
	record := crashed.Turns()
	// The game is played from its start only once. Each step that is looked at is reached from this copy.
	earliest := match.New(crashed.Setup)
	for earliest.Steps() < crashed.Steps()-mostStepsBack && ctx.Err() == nil {
		earliest.Apply(earliest.RecordedTurns(record))
	}

	search := newSearch(crashed.World.Board())
	for back := 1; back <= min(lookBack, crashed.Steps()) && ctx.Err() == nil && search.hasEffortLeft(); back++ {
		m := playedTo(earliest, record, crashed.Steps()-back)
		for _, move := range otherMoves(m, record) {
			if course := search.findCourse(ctx, m.World, move); course != nil {
				return Retry{Match: m, Course: course}, ctx.Err()
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return Retry{}, err
	}
	return Retry{Match: playedUntil(earliest, record, crashed.Elapsed()-fallBack)}, nil
}

// playedTo is a copy of a match that has followed the record up to a step.
func playedTo(from *match.Match, record []match.Turn, step int) *match.Match {
	m := from.Clone()
	for m.Steps() < step {
		m.Apply(m.RecordedTurns(record))
	}
	return m
}

// playedUntil is a copy of a match that has followed the record up to the step that is nearest to a time.
func playedUntil(from *match.Match, record []match.Turn, elapsed time.Duration) *match.Match {
	m := from.Clone()
	for m.Elapsed()+m.Interval()/2 < elapsed {
		m.Apply(m.RecordedTurns(record))
	}
	return m
}

// otherMoves lists the moves that the player could have made in the next step, but did not.
func otherMoves(m *match.Match, record []match.Turn) []world.Dir {
	heading := m.World.Snake(0).Heading()
	made := m.RecordedTurns(record)[0]
	if made == world.None {
		made = heading
	}
	dirs := world.Dirs()
	return slices.DeleteFunc(dirs[:], func(d world.Dir) bool { return d == made || d == heading.Reverse() })
}
