package host

import (
	"time"

	"snake/internal/modes/match"
)

const (
	resultHold = 1500 * time.Millisecond // nothing can close a result sooner than this
	calmTime   = 800 * time.Millisecond  // a press counts once its device has rested for so long
)

// mashGuard keeps a result on the screen while somebody is still hammering a button.
// It judges each device alone, so that a child who goes on does not lock out the others.
type mashGuard struct {
	endedAt   time.Duration
	lastPress map[match.Seat]time.Duration
	calm      map[match.Seat]bool // the device has rested, and may now press as fast as it likes
}

func newMashGuard(now time.Duration) mashGuard {
	return mashGuard{endedAt: now, lastPress: map[match.Seat]time.Duration{}, calm: map[match.Seat]bool{}}
}

// press notes a press, and reports whether it counts.
func (g *mashGuard) press(seat match.Seat, now time.Duration) bool {
	if now >= g.endedAt+resultHold && now >= g.lastPress[seat]+calmTime {
		g.calm[seat] = true
	}
	g.lastPress[seat] = now
	return g.calm[seat]
}
