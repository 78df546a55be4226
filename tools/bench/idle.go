package main

import (
	_ "embed" // for go:embed
	"fmt"
	"time"

	"snake/tools/rig"
)

//go:embed c/plain_wait.c
var plainWaitSource string

// rest is the load of each program, once its sound device has had time to close.
func rest(t rig.T, programs ...*rig.Program) []float64 {
	const length = 6 * time.Second
	time.Sleep(4 * time.Second)
	before := make([]time.Duration, len(programs))
	for i, p := range programs {
		before[i] = used(t, p)
	}
	time.Sleep(length)
	loads := make([]float64, len(programs))
	for i, p := range programs {
		loads[i] = milliseconds(used(t, p)-before[i]) / length.Seconds()
	}
	return loads
}

// state is where some keys leave a game, once its last movement is over.
type state struct {
	name     string
	keys     []string
	movement time.Duration
}

// judgeRest measures each state of this build. An earlier build rests beside it, if there is one.
func (b bench) judgeRest(flags []string, states ...state) {
	rig.Scope(func(t rig.T) {
		start := func(binary string) *rig.Program {
			return launch(t, rig.NewDesktop(t, 1920, 1080), append([]string{binary}, flags...)...)
		}
		programs := []*rig.Program{start(b.snake)}
		if b.earlier != "" {
			programs = append(programs, start(b.earlier))
		}
		for _, s := range states {
			for _, p := range programs {
				p.Press(s.keys...)
			}
			time.Sleep(s.movement)
			frames := programs[0].WatchFrames()
			loads := rest(t, programs...)
			judge(s.name+": CPU", loads[0], 0.5, "ms/s")
			judge(s.name+": frames", float64(len(frames())), 0, "")
			if b.earlier != "" {
				report(s.name+": the earlier build's CPU", loads[1], "ms/s")
			}
		}
	})
}

func (b bench) restClassic() {
	b.judgeRest(nil,
		state{"waiting", []string{"Return"}, time.Second / 2},
		state{"paused", []string{"Right", "space"}, time.Second / 2},
		state{"in a menu", []string{"Escape"}, time.Second / 2})
}

func (b bench) restGarden() {
	b.judgeRest([]string{"--mode", "walls", "--look", "garden"},
		state{"waiting", []string{"Return"}, time.Second},
		state{"paused", []string{"Up", "space"}, time.Second},
		state{"after a result", []string{"space"}, 4 * time.Second}) // it runs into the top edge
}

// polling is rest where SDL cannot simply sleep.
func (b bench) polling() {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		plainWait := d.Compile(plainWaitSource)
		blind := func(program string) float64 {
			p := d.Start("SDL_VIDEODRIVER=dummy", program)
			defer p.Kill()
			return rest(t, p)[0]
		}
		floor := blind(plainWait)
		report("driver that cannot block, SDL's wait: CPU", floor, "ms/s")
		judge("driver that cannot block: CPU", blind(b.snake), floor/3, "ms/s")

		pad := d.NewPad()
		p := d.Start(append(pad.Env, plainWait)...)
		pad.Plug()
		floor = rest(t, p)[0]
		p.Kill()
		report("pad attached, SDL's wait: CPU", floor, "ms/s")

		pad = d.NewPad()
		p = launch(t, d, append(pad.Env, b.snake)...)
		pad.Plug()
		judge("pad attached: CPU", rest(t, p)[0], floor/3, "ms/s")
		judge(fmt.Sprint("pad attached: taps of 30 ms lost, of ", taps), float64(tapsLost(p, pad)), 0, "")
	})
}

const taps = 30

// tapsLost taps down and up in the menu, where each tap that is noticed draws a frame.
func tapsLost(p *rig.Program, pad *rig.Pad) int {
	pad.Press(rig.Start)
	time.Sleep(time.Second)
	frames := p.WatchFrames()
	for range taps / 2 {
		pad.Tap(rig.Down, 30*time.Millisecond)
		time.Sleep(47 * time.Millisecond)
		pad.Tap(rig.Up, 30*time.Millisecond)
		time.Sleep(47 * time.Millisecond)
	}
	time.Sleep(time.Second)
	return taps - len(frames())
}
