package app

import (
	"testing"
	"time"
)

func TestFramesKeepToTheirGridAndAreDroppedWhenLate(t *testing.T) {
	origin := time.Unix(0, 0)
	f := frames{rate: 60, origin: origin, drawn: origin}
	now := origin
	for range 3600 {
		now = now.Add(f.remaining(now) + 3*time.Millisecond) // always woken late
		f.drawn = f.at(now, 0)
	}
	if got := f.drawn.Sub(origin); got != time.Minute {
		t.Errorf("3,600 frames took %v", got)
	}
	now = now.Add(100 * time.Millisecond)
	f.drawn = f.at(now, 0)
	if wait := f.remaining(now); wait <= 0 || wait > time.Second/60 {
		t.Errorf("after a slow frame the next is %v away", wait)
	}
}

func TestSlowFramesCostNoStep(t *testing.T) {
	start := time.Unix(0, 0)
	var l limiter
	l.setPace(30, start)
	ticks := 0
	for elapsed := time.Duration(0); elapsed <= time.Minute; elapsed += 200 * time.Millisecond {
		for l.due(start.Add(elapsed)) {
			ticks++
		}
	}
	if ticks != 30*60 {
		t.Errorf("a minute had %d ticks", ticks)
	}
}
