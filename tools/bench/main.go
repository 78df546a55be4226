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
	earlier string // a build to compare with, if any
	root    string // the libraries of an armhf build, if it is one

	games   []realGame
	grounds []look.Ground // on which the real games are played
	runs    int           // of which a real game's cost is the median
	table   table
}

type section struct {
	name    string
	measure func()
}

// gameSections measure the real games, on one ground after another.
func (b bench) gameSections() (all []section) {
	for _, ground := range b.grounds {
		on := func(measure func(look.Ground)) func() {
			return func() {
				fmt.Println("on", ground)
				measure(ground)
			}
		}
		all = append(all, section{"costs", on(b.costs)}, section{"floors", on(b.floors)})
	}
	if b.earlier != "" {
		all = append(all, section{"earlier", b.againstEarlier})
	}
	return all
}

func (b bench) sections() []section {
	if b.root != "" {
		return []section{{"armhf", b.armhf}}
	}
	return append(b.gameSections(), []section{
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
		{"turn", b.turn},
		{"pace", b.pace},
	}...)
}

func namesOf(sections []section) (names []string) {
	for _, s := range sections {
		if !slices.Contains(names, s.name) {
			names = append(names, s.name)
		}
	}
	return names
}

// choose narrows the benchmark to the sections and the real games that some words name, and returns the sections.
// If the words name only games, it takes the sections that measure those.
func (b *bench) choose(words []string) ([]section, error) {
	var games []string
	for _, g := range realGames() {
		games = append(games, g.name)
		if slices.Contains(words, g.name) {
			b.games = append(b.games, g)
		}
	}
	sections := namesOf(b.sections())
	for _, word := range words {
		if !slices.Contains(sections, word) && !slices.Contains(games, word) {
			return nil, fmt.Errorf("%q is not one of the sections %v, or of the games %v", word, sections, games)
		}
	}
	ofGames := namesOf(b.gameSections())
	switch {
	case b.games == nil:
		b.games = realGames()
	case !slices.ContainsFunc(words, func(word string) bool { return slices.Contains(ofGames, word) }):
		words = slices.Concat(words, ofGames)
	}
	unwanted := func(s section) bool { return len(words) > 0 && !slices.Contains(words, s.name) }
	return slices.DeleteFunc(b.sections(), unwanted), nil
}

// chooseGround plays the real games on the ground with a name, and not on all.
func (b *bench) chooseGround(name string) error {
	if !slices.Contains(look.Grounds(), look.Ground(name)) {
		return fmt.Errorf("the grounds are %v", look.Grounds())
	}
	b.grounds = []look.Ground{look.Ground(name)}
	return nil
}

func main() {
	b := bench{grounds: look.Grounds(), table: table{}}
	flag.StringVar(&b.earlier, "earlier", "", "an earlier `binary`, to compare with")
	flag.Func("ground", "play the real games only on the ground with this `name`", b.chooseGround)
	flag.IntVar(&b.runs, "runs", 3, "take the cost of a real game as the median of this `number` of runs")
	flag.StringVar(&b.root, "armhf", "", "run an armhf binary under qemu, with the libraries in this `root`")
	flag.Parse()
	b.snake = flag.Arg(0)
	if b.snake == "" || b.runs < 1 {
		log.Fatal("usage: bench [-earlier BINARY] [-ground NAME] [-runs N] [-armhf ROOT] BINARY [SECTION or GAME]...")
	}
	chosen, err := b.choose(flag.Args()[1:])
	if err != nil {
		log.Fatal(err)
	}
	var failed []string
	for _, s := range chosen {
		if !s.run() {
			failed = append(failed, s.name)
		}
	}
	if len(b.table) > 0 {
		fmt.Printf("\n== from the best ground to the worst\n%s", b.table.markdown(b.games))
	}
	if len(failed) > 0 {
		log.Fatalf("These sections could not be measured: %v", failed)
	}
}

// run measures the section, and reports whether it could.
func (s section) run() bool {
	fmt.Printf("\n== %s\n", s.name)
	return try(s.measure)
}

// try reports whether f has succeeded.
func try(f func()) (succeeded bool) {
	defer func() {
		if failure := recover(); failure != nil { // The rig fails with a panic.
			fmt.Println("FAILED:", failure)
		}
	}()
	f()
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
