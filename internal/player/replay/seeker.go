package replay

import "snake/internal/modes/match"

// leastGap is the fewest steps between two of a seeker's snapshots.
const leastGap = 256

// Seeker finds any step of a replay. It keeps a copy of the game every so many
// steps, and plays on from the nearest.
type Seeker struct {
	replay    *Replay
	gap       int
	snapshots []*match.Match // snapshot n is the game after n*gap steps
}

// NewSeeker starts with the first snapshot. The others are made as they are passed.
func NewSeeker(r *Replay) *Seeker {
	start := match.New(r.Setup)
	// A copy is as large as the board, so a larger board gets fewer.
	return &Seeker{r, max(leastGap, start.World.Board().Area()), []*match.Match{start}}
}

// Seek is the game after so many steps, or as near as the replay goes. It is
// the caller's own, and Replay.Step takes it further.
func (s *Seeker) Seek(step int) *match.Match {
	step = max(0, min(step, s.replay.Steps))
	m := s.snapshots[min(step/s.gap, len(s.snapshots)-1)].Clone()
	for m.Steps() < step && !m.Over() {
		s.replay.stepOn(m)
		if m.Steps() == len(s.snapshots)*s.gap {
			s.snapshots = append(s.snapshots, m.Clone())
		}
	}
	return m
}
