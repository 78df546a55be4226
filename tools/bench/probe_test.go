package main

import (
	"testing"
	"time"
)

func TestARecordingGivesItsPercentilesAndLateSprites(t *testing.T) {
	// Ten frames a second for 20 s. Every 50th frame is slow, and makes 100 sprites early or 10 late.
	frames := recording{{}}
	for i := 1; i <= 200; i++ {
		f := frames[i-1]
		f.time += time.Second / 10
		f.cpu += time.Millisecond
		if i%50 == 0 {
			f.cpu += 8 * time.Millisecond
			f.sprites += 10
		}
		if i == 50 {
			f.sprites += 90
		}
		frames = append(frames, f)
	}
	if got := frames.percentile(50); got != 1 {
		t.Errorf("the median frame takes %v ms, want 1", got)
	}
	if got := frames.percentile(99); got != 9 {
		t.Errorf("the 99th-percentile frame takes %v ms, want 9", got)
	}
	if got := frames.spritesAfter(10 * time.Second); got != 2 {
		t.Errorf("%v sprites a second, want 2", got)
	}
}
