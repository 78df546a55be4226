package app

import (
	"time"

	"snake/internal/app/input"
)

// stall is the shortest delay, such as a suspend, that the game does not catch up with.
// A shorter delay is a slow frame or a wait for the screen, and costs the game no step.
const stall = 250 * time.Millisecond

// limiter is the frame limiter: a deadline for the event wait to sleep towards.
// Each deadline is counted from the start of a run of ticks, so that neither
// lateness nor rounding adds up.
type limiter struct {
	pace  float64 // ticks a second; 0 for none
	start time.Time
	ticks int64 // since start
	timer int
}

// setPace starts afresh if the pace changes. The first tick after a pause is
// thus a whole interval away, and pausing gains nothing.
func (l *limiter) setPace(pace float64, now time.Time) {
	if pace != l.pace {
		*l = limiter{pace: pace, start: now, timer: l.timer}
	}
}

// setTimer also starts afresh, whenever the game gives it another number.
func (l *limiter) setTimer(timer int, now time.Time) {
	if timer != l.timer {
		*l = limiter{pace: l.pace, start: now, timer: timer}
	}
}

// remaining is the time until the next tick; negative if that is overdue.
func (l *limiter) remaining(now time.Time) time.Duration {
	if l.pace == 0 {
		return input.Forever
	}
	return l.timeOf(l.ticks + 1).Sub(now)
}

// last is when the latest tick was due.
func (l *limiter) last() time.Time { return l.timeOf(l.ticks) }

func (l *limiter) timeOf(tick int64) time.Time {
	return l.start.Add(time.Duration(float64(tick) * float64(time.Second) / l.pace))
}

// due reports whether it is time to tick, and counts the tick if so. Time lost
// to a stall is forgotten, not caught up with.
func (l *limiter) due(now time.Time) bool {
	late := -l.remaining(now)
	if late < 0 {
		return false
	}
	l.ticks++
	if late > stall {
		l.start = now
		l.ticks = 0
	}
	return true
}
