package main

import (
	"math"
	"time"

	"snake/internal/player/replay"
	"snake/tools/rig"
)

// armhf stands for a slow machine, which may drop frames but never steps. The
// steps are counted from the game that is saved at the end.
func (b bench) armhf() {
	const (
		speed                = 6
		steps                = 240
		spaceBar rig.Keycode = 65
	)
	rig.Scope(func(t rig.T) {
		d := rig.NewDesktop(t, 1280, 720)
		emulator := []string{"qemu-arm", "-cpu", "cortex-a7", "-L", b.root}
		p := d.Launch(append(emulator, b.snake, "--fullscreen", "--look", "garden", "--seed", "3")...)
		p.AwaitSize(1280, 720)
		time.Sleep(2 * time.Second)

		// The first key takes a step at once, and the pause comes midway between two.
		p.Tap(rig.ArrowRight)
		cpu := load(t, p, func() { time.Sleep((2*steps - 1) * time.Second / (2 * speed)) })
		p.Tap(spaceBar)
		time.Sleep(time.Second)
		p.ClickClose()
		p.ExitCode()

		saved := openStore(t, d).SavedGames()
		if len(saved) != 1 {
			t.Fatalf("%d games were saved, not one: %s", len(saved), p.Output())
		}
		taken := float64(saved[0].Game.(*replay.Replay).Steps)
		report("garden under qemu: CPU", cpu, "ms/s")
		report("garden under qemu: steps, of 240", taken, "")
		judge("garden under qemu: error in pace", math.Abs(taken/steps-1)*100, 1, "%")
	})
}
