package app

import (
	"testing"
	"time"
)

func TestLimiterDoesNotDrift(t *testing.T) {
	start := time.Unix(0, 0)
	var l limiter
	l.setPace(6, start)
	now := start
	for range 6 * 3600 {
		now = now.Add(l.remaining(now) + 7*time.Millisecond) // always woken late
		if !l.due(now) || l.due(now) {
			t.Fatalf("want exactly one tick at %v", now.Sub(start))
		}
	}
	if got := now.Sub(start); got != time.Hour+7*time.Millisecond {
		t.Errorf("an hour of ticks took %v", got)
	}
}

func TestAChangeOfPaceAtATickLosesNoTime(t *testing.T) {
	start := time.Unix(0, 0)
	var l limiter
	l.setPace(6.25, start)
	now := start.Add(167 * time.Millisecond) // woken late
	if !l.due(now) {
		t.Fatal("no tick")
	}
	l.setPace(12.5, l.last())
	if got := l.remaining(now); got != 73*time.Millisecond {
		t.Errorf("the next tick is %v away", got)
	}
}

func TestLimiterDoesNotCatchUpAfterAStall(t *testing.T) {
	var l limiter
	l.setPace(6, time.Unix(0, 0))
	now := time.Unix(90, 0)
	if !l.due(now) || l.remaining(now) != time.Second/6 {
		t.Errorf("after a stall the next tick is %v away", l.remaining(now))
	}
}

func TestPausingGainsNoStep(t *testing.T) {
	var l limiter
	l.setPace(6, time.Unix(0, 0))
	now := time.Unix(0, 0).Add(160 * time.Millisecond)
	l.setPace(0, now)
	now = now.Add(time.Minute)
	if l.due(now) {
		t.Error("a tick while paused")
	}
	l.setPace(6, now)
	if l.due(now) || l.remaining(now) != time.Second/6 {
		t.Errorf("after resuming the next tick is %v away", l.remaining(now))
	}
}

func TestWaitingForTheScreenCostsNoPace(t *testing.T) {
	for _, hertz := range []time.Duration{24, 30, 50, 60, 144} {
		for pace := 2; pace <= 60; pace++ {
			start, frame := time.Unix(0, 0), time.Second/hertz
			var l limiter
			l.setPace(float64(pace), start)
			ticks := 0
			// Keys come so fast that every frame is drawn, and waited for.
			for elapsed := time.Duration(0); elapsed < time.Minute+frame; elapsed += frame {
				for l.due(start.Add(min(elapsed, time.Minute))) {
					ticks++
				}
			}
			if ticks != 60*pace {
				t.Errorf("at %d Hz, a minute at pace %d had %d ticks", hertz, pace, ticks)
			}
		}
	}
}
