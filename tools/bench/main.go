// Bench measures the real game beside two other Snakes from Debian, on a
// virtual 1920x1080 display. docs/performance.md explains the figures.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"snake/internal/rig"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: bench BINARY [play|idle|start|latency|pace]...")
	}
	for _, section := range []struct {
		name    string
		measure func(snake string)
	}{{"play", measurePlay}, {"idle", measureIdle}, {"start", measureStart}, {"latency", measureLatency}, {"pace", measurePace}} {
		if len(os.Args) == 2 || slices.Contains(os.Args[2:], section.name) {
			fmt.Printf("\n== %s\n", section.name)
			section.measure(os.Args[1])
		}
	}
}

// onDesktop gives f a fresh display and home.
func onDesktop(f func(rig.T, *rig.Desktop)) {
	rig.Scope(func(t rig.T) { f(t, rig.NewDesktop(t, 1920, 1080)) })
}

// launch starts the game full screen, and lets it settle.
func launch(d *rig.Desktop, words ...string) *rig.Program {
	p := d.Launch(append(words, "--fullscreen")...)
	p.AwaitSize(1920, 1080)
	time.Sleep(300 * time.Millisecond)
	return p
}

// used is the CPU time of a program and its X server.
func used(t rig.T, p *rig.Program) time.Duration {
	return rig.CPU(t, p.Process.Pid) + rig.CPU(t, p.ServerPID)
}

// load is the milliseconds of CPU used for each second that during takes.
func load(t rig.T, p *rig.Program, during func()) float64 {
	before, start := used(t, p), time.Now()
	during()
	return milliseconds(used(t, p)-before) / time.Since(start).Seconds()
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func report(what string, value float64, unit string) {
	fmt.Printf("%-44s%10.3f %s\n", what, value, unit)
}

// judge reports a figure that should be no more than a limit.
func judge(what string, value, limit float64, unit string) {
	verdict := "met"
	if value > limit {
		verdict = "MISSED"
	}
	report(what, value, fmt.Sprintf("%-6s target %.3f: %s", unit, limit, verdict))
}
