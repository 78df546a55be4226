package main

import (
	"bytes"
	_ "embed" // for go:embed
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"snake/internal/world"
	"snake/tools/rig"
)

func (b bench) pace() {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		p := launch(t, d, b.snake)
		watch := p.WatchFrames()
		p.Tap(rig.ArrowRight)
		time.Sleep(61 * time.Second)
		frames := watch()[1:]
		pace := float64(len(frames)-1) / frames[len(frames)-1].Sub(frames[0]).Seconds()
		report("pace over a minute", pace, "steps/s")
		judge("error", math.Abs(pace/6-1)*100, 0.1, "%")
	})
}

//go:embed c/unbuffered.c
var unbufferedSource string

func (b bench) latency() {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		unbuffered := "LD_PRELOAD=" + d.Compile(unbufferedSource, "-shared", "-fPIC")
		for _, renderer := range []string{"auto", "gpu"} {
			var keys, crunches []float64
			for range 11 {
				key, crunch := firstBite(t, d, unbuffered, b.snake, "--renderer", renderer)
				keys, crunches = append(keys, key), append(crunches, crunch)
			}
			if renderer == "gpu" {
				report("gpu path: first key to pixels, median", median(keys), "ms")
				continue
			}
			report("first key to pixels, median", median(keys), "ms")
			judge("first key to pixels, worst", slices.Max(keys), 1000.0/60, "ms")
			report("bite to crunch, median", median(crunches), "ms")
			judge("bite to crunch, worst", slices.Max(crunches), 50, "ms")
		}
	})
}

// firstBite starts a game whose second step eats. It times the first key to
// its frame, and the second frame to the first sound that leaves the mixer.
func firstBite(t rig.T, d *rig.Desktop, words ...string) (key, crunch float64) {
	seed := uint64(0)
	for ; ; seed++ {
		if apple, _ := world.New(world.Classic(45, 25), seed).Apple(); apple == (world.Cell{X: 6, Y: 4}) {
			break
		}
	}
	recording := filepath.Join(t.TempDir(), "sound.raw")
	words = append([]string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + recording}, words...)
	p := launch(t, d, append(words, "--seed", strconv.FormatUint(seed, 10))...)
	defer p.Kill()
	frames := p.WatchFrames()

	pressed := time.Now()
	p.Tap(rig.ArrowRight)
	for silent := true; silent && time.Since(pressed) < 5*time.Second; time.Sleep(time.Millisecond) {
		sound, _ := os.ReadFile(recording)
		silent = len(bytes.Trim(sound, "\x00")) == 0
	}
	heard := time.Now()
	rig.Until(t, "two frames", func() bool { return len(frames()) >= 2 })
	return milliseconds(frames()[0].Sub(pressed)), milliseconds(heard.Sub(frames()[1]))
}
