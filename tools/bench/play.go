package main

import (
	"time"

	"snake/tools/rig"
)

const (
	vonsh  = "/usr/games/vonsh"
	snake4 = "/usr/games/snake4"
)

// vonshAtItsBest keeps vonsh off emulated OpenGL, which costs it five times as much.
func vonshAtItsBest() []string {
	return []string{"SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0", vonsh}
}

// inASquare steers a program in a square, which keeps all three games alive.
func inASquare(p *rig.Program) player {
	keys := []rig.Keycode{rig.ArrowRight, rig.ArrowDown, rig.ArrowLeft, rig.ArrowUp}
	return player{Program: p, steer: func(beat int) { p.Tap(keys[beat%len(keys)]) }}
}

// circling is Classic, steered in a square.
func circling(words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		return inASquare(launch(t, d, append(words, "--seed", "3")...))
	}
}

// straight sets off east and never turns, on a board that wraps.
func straight(words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		p := launch(t, d, append(words, "--seed", "3")...)
		p.Tap(rig.ArrowRight)
		return player{Program: p}
	}
}

func playVonsh(_ rig.T, d *rig.Desktop) player {
	p := d.Launch(vonshAtItsBest()...)
	p.Press("s")
	p.AwaitSize(1920, 1080)
	time.Sleep(500 * time.Millisecond)
	p.Press("space")
	return inASquare(p)
}

func playSnake4(_ rig.T, d *rig.Desktop) player {
	p := d.Launch(snake4)
	p.Press("1")
	return inASquare(p)
}

// floorOfCircling is the floor of a game that is steered in a square. It is sent the same keys.
func floorOfCircling(words ...string) starter {
	var frames recording
	sideBySide(8*beat, probed(&frames, circling, words...))
	return func(t rig.T, d *rig.Desktop) player { return inASquare(frames.floor(t, d).Program) }
}

func (b bench) peers() {
	costs := sideBySide(shortRun, circling(b.snake), playSnake4, playVonsh)
	classic := costs[0]
	peer := costs[2]
	peer.report("vonsh")
	costs[1].report("snake4")
	judge("Classic: CPU", classic.cpu, peer.cpu/8, "ms/s")
	report("Classic: resident", classic.resident, "MB")
	// The rest is pages of files, which the system can drop, and the frame, which is the same for any program.
	judge("Classic: own memory", classic.own, peer.own, "MB")
}

// gpu measures one game at a time, since emulated OpenGL can fill the machine.
func (b bench) gpu() {
	sideBySide(shortRun, circling(b.snake, "--renderer", "gpu"))[0].report("Classic, gpu path")
	sideBySide(shortRun, circling(b.snake, "--renderer", "gpu", "--look", "garden"))[0].report("garden, gpu path")
}

// judgeStep judges a game that draws only when it steps. Its floor does no more than wake, so
// a ratio would say little. What the game adds to a step must fit in a third of a slow frame.
func judgeStep(what string, c, floor cost) {
	const stepsASecond = 6
	report(what+": CPU", c.cpu, "ms/s")
	report("its floor: CPU", floor.cpu, "ms/s")
	judge(what+": each step, over its floor", (c.cpu-floor.cpu)/stepsASecond, slowFrame/3, "ms")
}

func (b bench) classic() {
	words := []string{b.snake, "--mute"}
	games := []starter{circling(words...), floorOfCircling(words...)}
	if b.earlier != "" {
		games = append(games, circling(b.earlier, "--mute"))
	}
	costs := sideBySide(2*shortRun, games...)
	judgeStep("Classic, muted", costs[0], costs[1])
	if b.earlier != "" {
		judgeRatio("Classic, muted", costs[0], "the earlier Classic", costs[2], 1)
		report("Classic, muted: resident", costs[0].resident, "MB")
		report("the earlier Classic: resident", costs[2].resident, "MB")
		report("Classic, muted: own memory", costs[0].own, "MB")
		report("the earlier Classic: own memory", costs[2].own, "MB")
	}
}

func (b bench) still() {
	words := []string{b.snake, "--mute", "--look", "garden", "--motion=false"}
	games := []starter{circling(words...), floorOfCircling(words...)}
	if b.earlier != "" {
		games = append(games, circling(append([]string{b.earlier}, words[1:]...)...))
	}
	costs := sideBySide(2*shortRun, games...)
	judgeStep("garden with no motion", costs[0], costs[1])
	if b.earlier != "" {
		report("the earlier build's: CPU", costs[2].cpu, "ms/s")
	}
}
