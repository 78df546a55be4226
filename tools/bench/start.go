package main

import (
	_ "embed" // for go:embed
	"time"

	"snake/internal/rig"
)

//go:embed c/first_frame.c
var firstFrameSource string

func measureStart(snake string) {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		stopper := "LD_PRELOAD=" + d.Compile(firstFrameSource, "-shared", "-fPIC")
		toFirstFrame := func(words ...string) float64 {
			var costs []float64
			for range 9 {
				before := rig.CPU(t, d.ServerPID)
				p := d.Start(append([]string{stopper}, words...)...)
				rig.Until(t, "a first frame", func() bool { return rig.Status(t, p.Process.Pid, "State") == "T" })
				costs = append(costs, milliseconds(used(t, p)-before))
				p.Kill()
				time.Sleep(100 * time.Millisecond)
			}
			return median(costs)
		}
		peer := toFirstFrame(vonshAtItsBest()...)
		report("vonsh, in its window: CPU to first frame", peer, "ms")
		judge("snake, in its window: CPU to first frame", toFirstFrame(snake), peer, "ms")
		judge("snake, full screen: CPU to first frame", toFirstFrame(snake, "--fullscreen"), peer, "ms")
		report("snake, gpu path: CPU to first frame", toFirstFrame(snake, "--fullscreen", "--renderer", "gpu"), "ms")
	})
}
