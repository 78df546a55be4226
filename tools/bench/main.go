// Bench measures the real game beside two other Snakes from Debian, on a
// virtual 1920x1080 display. docs/developers/performance.md explains the figures.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"time"

	"snake/internal/view/look"
	"snake/tools/rig"
)

// bench is what is being measured.
type bench struct {
	snake   string
	earlier string      // a build to compare with, if any
	ground  look.Ground // the only one for the real games, if any
	root    string      // the libraries of an armhf build, if it is one

	worst map[string]figures // for each kind of real game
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
	for _, kind := range gameKinds() {
		all = append(all, section{kind, func() { b.realGames(kind) }})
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
	b := bench{worst: map[string]figures{}}
	flag.StringVar(&b.earlier, "earlier", "", "an earlier `binary`, to compare with")
	ground := flag.String("ground", "", "play the real games only on the ground with this `name`")
	flag.StringVar(&b.root, "armhf", "", "run an armhf binary under qemu, with the libraries in this `root`")
	flag.Parse()
	b.snake = flag.Arg(0)
	b.ground = look.Ground(*ground)
	if b.ground != "" && !slices.Contains(look.Grounds(), b.ground) {
		log.Fatalf("There is no ground called %q. The grounds are %v.", b.ground, look.Grounds())
	}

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
	var failed []string
	for _, s := range b.sections() {
		if (len(chosen) == 0 || slices.Contains(chosen, s.name)) && !s.run() {
			failed = append(failed, s.name)
		}
	}
	if table := summary(b.worst); table != "" {
		fmt.Printf("\n== the worst on any ground\n%s", table)
	}
	if len(failed) > 0 {
		log.Fatalf("These sections could not be measured: %v", failed)
	}
}

// run measures the section, and reports whether it could. It tries twice, since a snake
// that is steered blindly can crash when the machine is busy.
func (s section) run() bool {
	for range 2 {
		fmt.Printf("\n== %s\n", s.name)
		if s.try() {
			return true
		}
	}
	return false
}

func (s section) try() (measured bool) {
	defer func() {
		if failure := recover(); failure != nil { // The rig fails with a panic.
			fmt.Println("FAILED:", failure)
		}
	}()
	s.measure()
	return true
}

// onDesktop gives f a fresh display and home.
func onDesktop(f func(rig.T, *rig.Desktop)) {
	rig.Scope(func(t rig.T) { f(t, rig.NewDesktop(t, 1920, 1080)) })
}

// launch starts the game full screen. It waits out the work that is done only once, such as finding a maze's medals.
func launch(t rig.T, d *rig.Desktop, words ...string) *rig.Program {
	p := d.Launch(append(words, "--fullscreen")...)
	p.AwaitSize(1920, 1080)
	const restingLoad = 20 // ms/s
	wait := func() { time.Sleep(300 * time.Millisecond) }
	rig.Until(t, "the game to come to rest", func() bool { return load(t, p, wait) < restingLoad })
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
	fmt.Printf("%-56s%10.3f %s\n", what, value, unit)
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
