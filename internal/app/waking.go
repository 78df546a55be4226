package app

import (
	"time"

	"snake/internal/app/input"
	"snake/internal/control"
)

// longStall is the shortest delay after which the player may no longer be looking.
const longStall = 3 * time.Second

// suspendWatch notices that the machine has slept. The wall clock runs on in a suspend, but the loop's clock may not.
type suspendWatch struct {
	wall    time.Time
	running time.Duration
}

// slept takes a reading of both clocks, and returns how much the wall clock has gained since the last one.
func (w *suspendWatch) slept(wall time.Time, running time.Duration) time.Duration {
	wall = wall.Round(0) // This drops the monotonic reading, which Sub would prefer.
	gained := wall.Sub(w.wall) - (running - w.running)
	*w = suspendWatch{wall: wall, running: running}
	return gained
}

// pauseOnWaking stops the game after a suspend or a long stall, since a handheld runs again before its screen is lit.
func (a *app) pauseOnWaking(now time.Time) {
	running := now.Sub(a.started)
	slept := a.suspends.slept(now, running)
	overdue := -a.limiter.remaining(now)
	if max(slept, overdue) < longStall {
		return
	}
	a.game.At(running)
	// Some GPUs lose their textures in a suspend, and send no event to say so.
	a.handle(input.Event{Window: input.TexturesLost, Input: control.Input{Kind: control.FocusLost}})
	a.catchUp(now)
}
