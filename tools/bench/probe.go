package main

import (
	_ "embed" // for go:embed
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snake/tools/rig"
)

//go:embed c/probe.c
var probeSource string

//go:embed c/floor.c
var floorSource string

// frame is what c/probe.c wrote about one frame.
type frame struct {
	time    time.Duration
	cpu     time.Duration // of the drawing thread, since the program started
	sprites int           // made since the program started
	line    string        // as c/floor.c reads it
}

// recording is the frames of one game.
type recording []frame

// game is a way to play, given the first words of a command.
type game func(words ...string) starter

// probed records a game's frames. The probe has a cost, so a game's total CPU
// is never measured with it.
func probed(into *recording, g game, words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		file := writeFile(t, "frames", nil)
		probe := []string{"FRAMES=" + file, "LD_PRELOAD=" + d.Compile(probeSource, "-shared", "-fPIC")}
		p := g(slices.Concat(probe, words)...)(t, d)
		rig.Until(t, "a first frame", func() bool { return len(readFrames(t, file)) > 0 })
		// The first frames open the window.
		opening := len(readFrames(t, file)) + 1
		p.finish = func() {
			all := readFrames(t, file)
			if len(all) < opening+2 {
				t.Fatalf("%v drew only %d frames", words, len(all))
			}
			*into = all[opening:]
		}
		return p
	}
}

func readFrames(t rig.T, file string) (frames recording) {
	text, err := os.ReadFile(file)
	rig.Check(t, err)
	lines := strings.Split(string(text), "\n")
	for _, line := range lines[:len(lines)-1] { // the last is empty, or half written
		f := frame{line: line}
		_, err := fmt.Sscan(line, &f.time, &f.cpu, &f.sprites)
		rig.Check(t, err)
		f.time *= time.Microsecond
		f.cpu *= time.Microsecond
		frames = append(frames, f)
	}
	return frames
}

// length is the time from the first frame to the last.
func (r recording) length() time.Duration { return r[len(r)-1].time - r[0].time }

// rate is the frames a second.
func (r recording) rate() float64 { return float64(len(r)-1) / r.length().Seconds() }

// spritesAfter is the new sprites a second, once the game has run for some time.
func (r recording) spritesAfter(warmUp time.Duration) float64 {
	first := slices.IndexFunc(r, func(f frame) bool { return f.time >= r[0].time+warmUp })
	rest := r[first:]
	return float64(rest[len(rest)-1].sprites-rest[0].sprites) / rest.length().Seconds()
}

// percentile is the CPU in milliseconds that so many in a hundred frames stay within.
func (r recording) percentile(percent int) float64 {
	costs := make([]time.Duration, len(r)-1)
	for i := range costs {
		costs[i] = r[i+1].cpu - r[i].cpu
	}
	slices.Sort(costs)
	return milliseconds(costs[(len(costs)-1)*percent/100])
}

// floor is a bare C loop that fills and presents the recorded areas at the recorded times.
func (r recording) floor(t rig.T, d *rig.Desktop) player {
	var text strings.Builder
	for _, f := range r {
		fmt.Fprintln(&text, f.line)
	}
	p := d.Launch(d.Compile(floorSource), writeFile(t, "frames", []byte(text.String())))
	p.AwaitSize(1920, 1080)
	return player{Program: p}
}

// writeFile makes a temporary file, and returns its path.
func writeFile(t rig.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	rig.Check(t, os.WriteFile(path, data, 0o600))
	return path
}
