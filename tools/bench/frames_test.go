package main

import (
	"math"
	"testing"
	"time"
)

func TestShareLate(t *testing.T) {
	for name, c := range map[string]struct {
		rate       time.Duration
		everyTenth time.Duration // is this late
		want       float64
	}{
		"steady":        {60, 0, 0},
		"a little late": {60, 3 * time.Millisecond, 0},
		"too late":      {60, 5 * time.Millisecond, 0.1},
		"half the rate": {30, 0, 0.5},
	} {
		var times []time.Duration
		for frame := range 5 * c.rate {
			times = append(times, frame*time.Second/c.rate)
			if frame%10 == 0 {
				times[frame] += c.everyTenth
			}
		}
		if got := shareLate(times); math.Abs(got-c.want) > 0.001 {
			t.Errorf("%s: %.3f late, want %.3f", name, got, c.want)
		}
	}
}
