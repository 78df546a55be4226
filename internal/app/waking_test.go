package app

import (
	"testing"
	"time"

	"snake/internal/control"
	"snake/tools/rig"
)

func TestTheGameWakesPausedAfterASuspendOrALongStall(t *testing.T) {
	a, _ := openOnDesktop(t)
	now := time.Now()
	for _, tc := range []struct {
		name         string
		stall, slept time.Duration
		pauses       bool
	}{
		{name: "a short stall", stall: 2900 * time.Millisecond},
		{name: "a long stall", stall: 5 * time.Second, pauses: true},
		{name: "a suspend", slept: 5 * time.Second, pauses: true},
		{name: "a small correction of the clock", slept: time.Second},
		{name: "a clock that is set back", slept: -time.Hour},
	} {
		a.game.Handle(keyPress(control.KeyRight))
		a.catchUp(now)
		rig.Check(t, a.advance(now))
		if a.game.Pace() == 0 {
			t.Fatalf("before %s, the game stands still", tc.name)
		}

		now = now.Add(a.limiter.remaining(now) + tc.stall)
		a.suspends.wall = a.suspends.wall.Add(-tc.slept)
		rig.Check(t, a.advance(now))
		if paused := a.game.Pace() == 0; paused != tc.pauses {
			t.Errorf("after %s, paused is %v", tc.name, paused)
		}
	}
}
