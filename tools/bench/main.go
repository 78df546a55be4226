// Bench measures the real game beside two other Snakes from Debian, on a
// virtual 1920x1080 display. docs/performance.md explains the figures.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"time"

	"snake/tools/rig"
)

// bench is what is being measured.
type bench struct {
	snake   string
	earlier string // a build to compare with, if any
	ground  string // for the real games, if not the usual one
	root    string // the libraries of an armhf build, if it is one
}

type section struct {
	name    string
	measure func()
}

func (b bench) sections() []section {
	if b.root != "" {
		return []section{{"armhf", b.armhf}}
	}
	var all []section
	for _, name := range realGames() {
		all = append(all, section{name, func() { b.realGame(name) }})
	}
	return append(all, []section{
		{"gpu-sprites", b.gpuSprites},
		{"history", b.history},
		{"peers", b.peers},
		{"classic", b.classic},
		{"long-classic", b.longClassic},
		{"long-garden", b.longGarden},
		{"still", b.still},
		{"maze-garden", func() { b.maze("garden") }},
		{"maze-blocks", func() { b.maze("blocks") }},
		{"gpu", b.gpu},
		{"frames", b.frames},
		{"rest-classic", b.restClassic},
		{"rest-garden", b.restGarden},
		{"polling", b.polling},
		{"start", b.start},
		{"latency", b.latency},
		{"pace", b.pace},
	}...)
}

func main() {
	var b bench
	flag.StringVar(&b.earlier, "earlier", "", "an earlier `binary`, to compare with")
	flag.StringVar(&b.ground, "ground", "", "play the real games on the ground with this `name`")
	flag.StringVar(&b.root, "armhf", "", "run an armhf binary under qemu, with the libraries in this `root`")
	flag.Parse()
	b.snake = flag.Arg(0)

	var names []string
	for _, s := range b.sections() {
		names = append(names, s.name)
	}
	unknown := func(name string) bool { return !slices.Contains(names, name) }
	if b.snake == "" || slices.ContainsFunc(flag.Args()[1:], unknown) {
		const usage = "bench [-earlier BINARY] [-ground NAME] [-armhf ROOT] BINARY [SECTION]..."
		log.Fatalf("usage: %s\nThe sections are %v.", usage, names)
	}
	chosen := flag.Args()[1:]
	for _, s := range b.sections() {
		if len(chosen) == 0 || slices.Contains(chosen, s.name) {
			fmt.Printf("\n== %s\n", s.name)
			s.measure()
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
	fmt.Printf("%-48s%10.3f %s\n", what, value, unit)
}

// judge reports a figure that should be no more than a limit.
func judge(what string, value, limit float64, unit string) {
	verdict := "met"
	if value > limit {
		verdict = "MISSED"
	}
	report(what, value, fmt.Sprintf("%-8s target %.3f: %s", unit, limit, verdict))
}

func (c cost) report(what string) {
	report(what+": CPU", c.cpu, "ms/s")
	report(what+": resident", c.resident, "MB")
}

// judgeRatio judges one game's CPU as a multiple of another's.
func judgeRatio(what string, c cost, other string, base cost, limit float64) {
	report(what+": CPU", c.cpu, "ms/s")
	report(other+": CPU", base.cpu, "ms/s")
	judge(what+", against "+other, c.cpu/base.cpu, limit, "times")
}
