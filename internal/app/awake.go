package app

import (
	"time"

	"snake/internal/app/input"
)

// padAwakeTime is how long a press on a pad holds off the screen saver.
const padAwakeTime = 5 * time.Minute

// padActivity keeps the screen awake under a player with a pad, whose presses the window system never sees.
type padActivity struct {
	active bool
	until  time.Time
}

func (p *padActivity) notePress(now time.Time) {
	p.active = true
	p.until = now.Add(padAwakeTime)
}

// remaining is the time until the screen saver may come again.
func (p *padActivity) remaining(now time.Time) time.Duration {
	if !p.active {
		return input.Forever
	}
	return p.until.Sub(now)
}

// expire ends the activity once its time is over, and reports whether it has just done so.
func (p *padActivity) expire(now time.Time) bool {
	over := p.remaining(now) <= 0
	if over {
		p.active = false
	}
	return over
}
