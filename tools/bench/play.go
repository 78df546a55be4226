package main

import (
	"time"

	"snake/tools/rig"
)

const (
	vonsh  = "/usr/games/vonsh"
	snake4 = "/usr/games/snake4"
)

// vonshAtItsBest keeps it off emulated OpenGL, which costs it five times as much.
func vonshAtItsBest() []string {
	return []string{"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", vonsh}
}

// circle steers in a square, which keeps all three games alive.
func circle(p *rig.Program) func() {
	return func() {
		for _, key := range []rig.Keycode{rig.ArrowRight, rig.ArrowDown, rig.ArrowLeft, rig.ArrowUp} {
			p.Tap(key)
			time.Sleep(round / 4)
		}
	}
}

// circling is Classic, steered in a square.
func circling(words ...string) playing {
	return func(_ rig.T, d *rig.Desktop) (*rig.Program, func()) {
		p := launch(d, append(words, "--seed", "3")...)
		return p, circle(p)
	}
}

// straight sets off east and never turns, on a board that wraps.
func straight(words ...string) playing {
	return func(_ rig.T, d *rig.Desktop) (*rig.Program, func()) {
		p := launch(d, append(words, "--seed", "3")...)
		p.Tap(rig.ArrowRight)
		return p, func() { time.Sleep(round) }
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

func (b bench) peers() {
	costs := inTurns(playVonsh, playSnake4, circling(b.snake))
	peer, xlib, classic := costs[0], costs[1], costs[2]
	peer.report("vonsh")
	xlib.report("snake4")
	judge("Classic: CPU", classic.cpu, peer.cpu/8, "ms/s")
	judge("Classic: resident", classic.resident, peer.resident, "MB")
}

func (b bench) gpu() {
	costs := inTurns(circling(b.snake, "--renderer", "gpu"), circling(b.snake, "--renderer", "gpu", "--look", "garden"))
	costs[0].report("Classic, gpu path")
	costs[1].report("garden, gpu path")
}

func (b bench) classic() {
	words := []string{b.snake, "--mute"}
	games := []playing{circling(words...), floorOf(words...)}
	if b.earlier != "" {
		games = append(games, circling(b.earlier, "--mute"))
	}
	costs := inTurns(games...)
	judgeRatio("Classic, muted", costs[0], "its floor", costs[1], 1.5)
	if b.earlier != "" {
		judgeRatio("Classic, muted", costs[0], "the earlier Classic", costs[2], 1)
		report("Classic, muted: resident", costs[0].resident, "MB")
		report("the earlier Classic: resident", costs[2].resident, "MB")
	}
}

func (b bench) still() {
	words := []string{b.snake, "--mute", "--look", "garden", "--motion=false"}
	name, classic := "Classic", b.snake
	if b.earlier != "" {
		name, classic = "the earlier Classic", b.earlier
	}
	costs := inTurns(circling(words...), floorOf(words...), circling(classic, "--mute"))
	judgeRatio("still garden, muted", costs[0], "its floor", costs[1], 1.5)
	judgeRatio("still garden, muted", costs[0], name, costs[2], 1)
}

func (b bench) garden() {
	words := []string{b.snake, "--mute", "--look", "garden", "--renderer", "software"}
	costs := inTurns(circling(words...), floorOf(words...))
	judgeRatio("garden, muted", costs[0], "its floor", costs[1], 1.5)
}

func (b bench) gardenWithSound() {
	costs := inTurns(playVonsh, circling(b.snake), circling(b.snake, "--look", "garden"))
	peer, classic, garden := costs[0], costs[1], costs[2]
	judgeRatio("garden, with sound", garden, "vonsh", peer, 1.0/3)
	judge("Classic: resident", classic.resident, peer.resident, "MB")
	judge("garden: resident", garden.resident, classic.resident+10, "MB")
}
