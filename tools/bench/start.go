package main

import (
	_ "embed" // for go:embed
	"strconv"
	"time"

	"snake/tools/rig"
)

//go:embed c/first_frame.c
var firstFrameSource string

//go:embed c/one_frame.c
var oneFrameSource string

func (b bench) start() {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		stopper := "LD_PRELOAD=" + d.Compile(firstFrameSource, "-shared", "-fPIC")
		toFirstFrame := func(words ...string) float64 {
			before := rig.CPU(t, d.ServerPID)
			p := d.Start(append([]string{stopper}, words...)...)
			defer time.Sleep(100 * time.Millisecond)
			defer p.Kill()
			rig.Until(t, "a first frame", func() bool { return rig.Status(t, p.Process.Pid, "State") == "T" })
			return milliseconds(used(t, p) - before)
		}
		bare := d.Compile(oneFrameSource)
		sample := d.Launch(vonshAtItsBest()...)
		size := sample.Bounds().Size()
		sample.Kill()
		// In turns, so that a busy spell of the machine falls on all alike.
		var peer, window, full, gpu, earlier, bareWindow, bareFull []float64
		for range 21 {
			peer = append(peer, toFirstFrame(vonshAtItsBest()...))
			window = append(window, toFirstFrame(b.snake))
			full = append(full, toFirstFrame(b.snake, "--fullscreen"))
			gpu = append(gpu, toFirstFrame(b.snake, "--fullscreen", "--renderer", "gpu"))
			bareWindow = append(bareWindow, toFirstFrame(bare, strconv.Itoa(size.X), strconv.Itoa(size.Y)))
			bareFull = append(bareFull, toFirstFrame(bare))
			if b.earlier != "" {
				earlier = append(earlier, toFirstFrame(b.earlier))
			}
		}
		report("vonsh, in its window: CPU to first frame", median(peer), "ms")
		judge("snake, in its window: CPU to first frame", median(window), median(peer), "ms")
		// Vonsh cannot start on the full screen, so it is charged what the larger frame costs any program.
		largerFrame := median(bareFull) - median(bareWindow)
		report("a bare program, full screen: CPU over vonsh's window", largerFrame, "ms")
		judge("snake, full screen: CPU to first frame", median(full), median(peer)+largerFrame, "ms")
		report("snake, gpu path: CPU to first frame", median(gpu), "ms")
		if b.earlier != "" {
			report("the earlier build, in its window", median(earlier), "ms")
		}
	})
}
