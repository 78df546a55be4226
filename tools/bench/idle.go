package main

import (
	_ "embed" // for go:embed
	"fmt"
	"time"

	"snake/tools/rig"
)

//go:embed c/plain_wait.c
var plainWaitSource string

// rest is a program's load once its sound device has had time to close.
func rest(t rig.T, p *rig.Program) float64 {
	time.Sleep(4 * time.Second)
	return load(t, p, func() { time.Sleep(6 * time.Second) })
}

// state is where some keys leave a game, once its last movement is over.
type state struct {
	name     string
	keys     []string
	movement time.Duration
}

func judgeRest(words []string, states ...state) {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		p := launch(d, words...)
		for _, s := range states {
			p.Press(s.keys...)
			time.Sleep(s.movement)
			frames := p.WatchFrames()
			judge(s.name+": CPU", rest(t, p), 0.5, "ms/s")
			judge(s.name+": frames", float64(len(frames())), 0, "")
		}
	})
}

func (b bench) restClassic() {
	judgeRest([]string{b.snake},
		state{"waiting", []string{"Return"}, time.Second / 2},
		state{"paused", []string{"Right", "space"}, time.Second / 2},
		state{"in a menu", []string{"Escape"}, time.Second / 2})
}

func (b bench) restGarden() {
	judgeRest([]string{b.snake, "--mode", "walls", "--look", "garden"},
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
			return rest(t, p)
		}
		floor := blind(plainWait)
		report("driver that cannot block, SDL's wait: CPU", floor, "ms/s")
		judge("driver that cannot block: CPU", blind(b.snake), floor/3, "ms/s")

		pad := d.NewPad()
		p := d.Start(append(pad.Env, plainWait)...)
		pad.Plug()
		floor = rest(t, p)
		p.Kill()
		report("pad attached, SDL's wait: CPU", floor, "ms/s")

		pad = d.NewPad()
		p = launch(d, append(pad.Env, b.snake)...)
		pad.Plug()
		judge("pad attached: CPU", rest(t, p), floor/3, "ms/s")
		judge(fmt.Sprint("pad attached: taps of 30 ms lost, of ", taps), float64(tapsLost(p, pad)), 0, "")
	})
}

const taps = 30

// tapsLost taps down through the menu, where each tap that is noticed draws a frame.
func tapsLost(p *rig.Program, pad *rig.Pad) int {
	pad.Press(rig.Start)
	time.Sleep(time.Second)
	frames := p.WatchFrames()
	for range taps {
		pad.Tap(rig.Down, 30*time.Millisecond)
		time.Sleep(47 * time.Millisecond)
	}
	time.Sleep(time.Second)
	return taps - len(frames())
}
