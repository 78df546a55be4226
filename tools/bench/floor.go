package main

import (
	_ "embed" // for go:embed
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/tools/rig"
)

//go:embed c/record_frames.c
var recordFramesSource string

//go:embed c/floor.c
var floorSource string

// record plays a game, and returns a line for each frame of some rounds of
// steering. Recording has a cost, so CPU is never measured on this game.
func record(game func(words ...string) playing, rounds int, words ...string) (frames []string) {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		file := filepath.Join(t.TempDir(), "frames")
		soFar := func() []string {
			text, err := os.ReadFile(file)
			rig.Check(t, err)
			lines := strings.Split(string(text), "\n")
			return lines[:len(lines)-1] // the last is empty, or half written
		}
		recorder := []string{"FRAMES=" + file, "LD_PRELOAD=" + d.Compile(recordFramesSource, "-shared", "-fPIC")}
		_, steer := game(slices.Concat(recorder, words)...)(t, d)
		steer()
		warmUp := len(soFar())
		for range rounds {
			steer()
		}
		frames = soFar()[warmUp:]
	})
	return frames
}

// floorOf is a bare C loop that presents the frames that circling does, and is sent the same keys.
func floorOf(words ...string) playing {
	frames := record(circling, 1, words...)
	report("frames recorded for the floor", float64(len(frames))/round.Seconds(), "a second")
	return func(t rig.T, d *rig.Desktop) (*rig.Program, func()) {
		file := filepath.Join(t.TempDir(), "frames")
		rig.Check(t, os.WriteFile(file, []byte(strings.Join(frames, "\n")), 0o600))
		p := d.Launch(d.Compile(floorSource), file)
		p.AwaitSize(1920, 1080)
		return p, circle(p)
	}
}
