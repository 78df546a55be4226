package main

import (
	"time"

	"snake/internal/rig"
)

const (
	vonsh  = "/usr/games/vonsh"
	snake4 = "/usr/games/snake4"
)

// vonshAtItsBest keeps it off emulated OpenGL, which costs it five times as much.
func vonshAtItsBest() []string {
	return []string{"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", vonsh}
}

// playing starts a game, and returns what steers it for a few seconds.
type playing func(rig.T, *rig.Desktop) (p *rig.Program, steer func())

// circle steers in a square, which keeps all three games alive.
func circle(p *rig.Program) func() {
	return func() {
		for _, key := range []rig.Keycode{rig.ArrowRight, rig.ArrowDown, rig.ArrowLeft, rig.ArrowUp} {
			p.Tap(key)
			time.Sleep(600 * time.Millisecond)
		}
	}
}

func ours(words ...string) playing {
	return func(_ rig.T, d *rig.Desktop) (*rig.Program, func()) {
		p := launch(d, append(words, "--seed", "3")...)
		return p, circle(p)
	}
}

func playVonsh(_ rig.T, d *rig.Desktop) (*rig.Program, func()) {
	p := d.Launch(vonshAtItsBest()...)
	p.Press("s")
	p.AwaitSize(1920, 1080)
	time.Sleep(500 * time.Millisecond)
	p.Press("space")
	return p, circle(p)
}

func playSnake4(_ rig.T, d *rig.Desktop) (*rig.Program, func()) {
	p := d.Launch(snake4)
	p.Press("1")
	return p, circle(p)
}

// cost is the median load of a game over five rounds of steering, and its memory.
func cost(start playing) (cpu, resident float64) {
	onDesktop(func(t rig.T, d *rig.Desktop) {
		p, steer := start(t, d)
		steer()
		var loads []float64
		for range 5 {
			loads = append(loads, load(t, p, steer))
		}
		cpu, resident = median(loads), rig.Resident(t, p.Process.Pid)

		frames := p.WatchFrames()
		steer()
		if len(frames()) < 10 {
			t.Fatalf("%s had stopped playing", p.Title())
		}
	})
	return cpu, resident
}

func measurePlay(snake string) {
	vonshCPU, vonshResident := cost(playVonsh)
	report("vonsh: CPU", vonshCPU, "ms/s")
	report("vonsh: resident", vonshResident, "MB")
	cpu, resident := cost(playSnake4)
	report("snake4: CPU", cpu, "ms/s")
	report("snake4: resident", resident, "MB")

	cpu, resident = cost(ours(snake))
	judge("snake: CPU", cpu, vonshCPU/8, "ms/s")
	judge("snake: resident", resident, vonshResident, "MB")
	cpu, _ = cost(ours(snake, "--mute"))
	judge("snake, muted: CPU", cpu, vonshCPU/15, "ms/s")

	cpu, _ = cost(longSnake(snake))
	judge("snake, 500 cells: CPU", cpu, vonshCPU/4, "ms/s")

	cpu, resident = cost(ours(snake, "--renderer", "gpu"))
	report("snake, gpu path: CPU", cpu, "ms/s")
	report("snake, gpu path: resident", resident, "MB")
}
