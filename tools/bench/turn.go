package main

import (
	_ "embed" // for go:embed
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/view/look"
	"snake/tools/rig"
)

//go:embed c/key_to_frame.c
var keyToFrameSource string

// turn times turns in play, from the key to the next frame, in which the garden has begun to turn the head.
func (b bench) turn() {
	const (
		turns = 50
		// The keys come 7 ms later in a frame each time, so that they fall evenly on all its parts.
		between = beat + 7*time.Millisecond
		frame   = 1000.0 / frameRate
	)
	onDesktop(func(t rig.T, d *rig.Desktop) {
		file := writeFile(t, "answers", nil)
		probe := []string{"ANSWERS=" + file, "LD_PRELOAD=" + d.Compile(keyToFrameSource, "-shared", "-fPIC")}
		p := steeredArcade(look.Lawn, slices.Concat(probe, fullScreen(b.snake, "--look", "garden")))(t, d)
		var pressed []time.Time
		beats := time.Tick(between)
		for i := range 1 + turns {
			pressed = append(pressed, time.Now())
			p.steer(i)
			<-beats
		}
		checkMoving(t, p.Program)
		shown := readTimes(t, file)
		if len(shown) != len(pressed) {
			t.Fatalf("%d keys had %d frames", len(pressed), len(shown))
		}
		var delays []float64
		for i := 1; i <= turns; i++ { // The first key only starts the game.
			delays = append(delays, milliseconds(shown[i].Sub(pressed[i])))
		}
		// A key waits half a frame on average, and a whole one at worst.
		report("turn to frame, best", slices.Min(delays), "ms")
		judge("turn to frame, mean", mean(delays), frame/2+milliseconds(leeway), "ms")
		judge("turn to frame, worst", slices.Max(delays), frame+milliseconds(leeway), "ms")
	})
}

// readTimes reads what c/key_to_frame.c has written.
func readTimes(t rig.T, file string) (times []time.Time) {
	text, err := os.ReadFile(file)
	rig.Check(t, err)
	for word := range strings.FieldsSeq(string(text)) {
		nanoseconds, err := strconv.ParseInt(word, 10, 64)
		rig.Check(t, err)
		times = append(times, time.Unix(0, nanoseconds))
	}
	return times
}

func mean(values []float64) (result float64) {
	for _, value := range values {
		result += value / float64(len(values))
	}
	return result
}
