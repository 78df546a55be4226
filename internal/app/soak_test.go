package app

import (
	"image"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/tools/rig"
)

// BenchmarkSoak runs the real loop, without its sleep, through 100,000 steps
// and 1,000 resizes, and reports how much the process grew.
func BenchmarkSoak(b *testing.B) {
	runtime.MemProfileRate = 0 // as in the game, which links no profiler
	a, _ := openOnDesktop(b)
	random, now := rand.New(rand.NewPCG(1, 1)), time.Now()
	play := func(steps int) {
		for range steps {
			a.game.Handle(keyPress(control.KeyRight + control.Key(random.IntN(4))))
			a.limiter.setPace(a.game.Pace(), now)
			now = now.Add(a.limiter.remaining(now))
			rig.Check(b, a.pass(now))
		}
	}
	resize := func(width, height int) {
		a.window.native.SetSize(int32(width), int32(height))
		rig.Check(b, a.pass(now))
	}
	resize(1920, 1080)
	play(100)
	before := rig.Resident(b, os.Getpid())
	for b.Loop() {
		for range 1000 {
			resize(1+random.IntN(1920), 1+random.IntN(1080))
			play(50)
		}
		resize(1920, 1080)
		play(50_000)
	}
	b.ReportMetric(before, "MB-before")
	b.ReportMetric(rig.Resident(b, os.Getpid())-before, "MB-grown")
}

// BenchmarkKiosk gives a kiosk ten minutes of random keys and clicks, and reports how much the process grew.
func BenchmarkKiosk(b *testing.B) {
	runtime.MemProfileRate = 0
	a, _ := openOnDesktop(b, func(c *game.Config) {
		c.Kiosk = true
		c.Idle = time.Minute
		c.Settings.Fullscreen = true
	})
	keys := []control.Key{
		control.KeyUp, control.KeyDown, control.KeyLeft, control.KeyRight, control.KeyEnter, control.KeyEscape,
	}
	random := rand.New(rand.NewPCG(1, 1))
	now := time.Now()
	before := rig.Resident(b, os.Getpid())
	for b.Loop() {
		for range 3000 {
			at := image.Pt(random.IntN(1920), random.IntN(1080))
			a.game.Handle(keyPress(keys[random.IntN(len(keys))]))
			a.game.Handle(control.Input{Kind: control.Pressed, At: at})
			a.game.Handle(control.Input{Kind: control.Released, At: at})
			now = now.Add(200 * time.Millisecond)
			a.catchUp(now)
			a.canvas.Font().StartSearch()
			rig.Check(b, a.pass(now))
		}
	}
	b.ReportMetric(before, "MB-before")
	b.ReportMetric(rig.Resident(b, os.Getpid())-before, "MB-grown")
}
