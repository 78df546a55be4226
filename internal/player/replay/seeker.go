package replay

import "snake/internal/modes/match"

// leastGap is the fewest steps between two of a seeker's snapshots.
const leastGap = 256

// Reel finds any step of a replay. It keeps a copy of the game every so many
// steps, and plays on from the nearest.
type Reel struct {
	replay    *Replay
	gap       int
	snapshots []*match.Match // the nth has taken n gaps
}

// NewReel starts with the first snapshot. The others are made as they are passed.
func NewReel(r *Replay) *Reel {
	start := match.New(r.Setup)
	// A copy is as large as the board, so a larger board gets fewer.
	return &Reel{r, max(leastGap, start.World.Board().Area()), []*match.Match{start}}
}

// Seek is the game after so many steps, or as near as the replay goes. It is
// the caller's own, and Replay.Step takes it further.
func (r *Reel) Seek(step int) *match.Match {
	step = max(0, min(step, r.replay.Steps))
	m := r.snapshots[min(step/r.gap, len(r.snapshots)-1)].Clone()
	for m.Steps() < step && !m.Over() {
		if m.BetweenRounds() {
			m.NextRound()
		}
		r.replay.Step(m)
		if m.Steps() == len(r.snapshots)*r.gap {
			r.snapshots = append(r.snapshots, m.Clone())
		}
	}
	return m
}
