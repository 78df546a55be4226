package main

import (
	"slices"
	"time"
)

const (
	frameRate = 60 // the virtual display names none
	leeway    = 4 * time.Millisecond
)

func (b bench) frames() {
	var frames recording
	sideBySide(gameLength, probed(&frames, straight, b.snake, "--look", "garden", "--renderer", "software"))
	var times []time.Duration
	for _, f := range frames {
		times = append(times, f.time)
	}
	report("garden: frames", frames.rate(), "a second")
	judge("garden: frames missing, or over 4 ms late", 100*shareLate(times), 1, "%")
}

// shareLate is the share of beats, 60 a second, that no frame follows within
// the leeway. The game's own beat cannot be seen from outside, and starts anew
// after a stall, so each second gets the one that fits it best.
func shareLate(times []time.Duration) float64 {
	var beats, met int
	for second := times[0]; second+time.Second <= times[len(times)-1]; second += time.Second {
		best := 0
		for offset := -leeway; offset < time.Second/frameRate-leeway; offset += 100 * time.Microsecond {
			best = max(best, beatsMet(times, second+offset))
		}
		beats += frameRate
		met += best
	}
	return 1 - float64(met)/float64(beats)
}

// beatsMet counts the beats of one second that have a frame in time.
func beatsMet(times []time.Duration, start time.Duration) (met int) {
	for beat := range time.Duration(frameRate) {
		due := start + beat*time.Second/frameRate
		if next, _ := slices.BinarySearch(times, due); next < len(times) && times[next] <= due+leeway {
			met++
		}
	}
	return met
}
