package main

import (
	"fmt"
	"slices"

	"snake/internal/view/look"
)

func fullScreen(binary string, flags ...string) []string {
	return append([]string{binary, "--fullscreen", "--renderer", "software"}, flags...)
}

// costs plays the real games with sound, beside vonsh and Classic. Each figure is the median of some runs.
func (b bench) costs(ground look.Ground) {
	starters := []starter{playVonsh, circling(b.snake)}
	for _, g := range b.games {
		starters = append(starters, g.on(ground)(fullScreen(b.snake)...))
	}
	const vonshAt, classicAt, firstGameAt = 0, 1, 2
	runs := make([][]cost, b.runs)
	for i := range runs {
		runs[i] = sideBySide(gameLength, starters...)
		report("vonsh: CPU", runs[i][vonshAt].cpu, "ms/s")
	}
	for i, g := range b.games {
		var cpu, againstVonsh, memory []float64
		for _, run := range runs {
			played := run[firstGameAt+i]
			cpu = append(cpu, played.cpu)
			againstVonsh = append(againstVonsh, played.cpu/run[vonshAt].cpu)
			memory = append(memory, played.resident-run[classicAt].resident)
		}
		fmt.Printf("%s, against vonsh in each run: %.3f\n", g.name, againstVonsh)
		b.note(g, cpuColumn, median(cpu))
		b.note(g, vonshColumn, median(againstVonsh))
		b.note(g, memoryColumn, median(memory))
	}
}

// mostPairs is how many pairs of programs run at once. More would fill a small machine.
const mostPairs = 7

// floors records the frames of the real games, and then plays each muted beside the floor of its frames.
func (b bench) floors(ground look.Ground) {
	muted := fullScreen(b.snake, "--mute")
	for games := range slices.Chunk(b.games, mostPairs) {
		var starters []starter
		for i, frames := range record(games, ground, muted) {
			g := games[i]
			report(g.name+": frames", frames.rate(), "a second")
			report(g.name+": median frame", frames.percentile(50), "ms")
			report(g.name+": worst frame", frames.percentile(100), "ms")
			b.note(g, slowFrameColumn, frames.percentile(99))
			b.note(g, spritesColumn, frames.spritesAfter(warmUp))
			starters = append(starters, g.on(ground)(muted...), frames.floor)
		}
		costs := sideBySide(gameLength, starters...)
		for i, g := range games {
			report(g.name+": its floor's CPU", costs[2*i+1].cpu, "ms/s")
			b.note(g, floorColumn, costs[2*i].cpu/costs[2*i+1].cpu)
		}
	}
}

// record plays some games at once, and returns the frames of each.
func record(games []realGame, ground look.Ground, words []string) []recording {
	recordings := make([]recording, len(games))
	var starters []starter
	for i, g := range games {
		starters = append(starters, probed(&recordings[i], g.on(ground), words...))
	}
	sideBySide(gameLength, starters...)
	return recordings
}

// againstEarlier plays each real game beside an earlier build's. It writes no settings, which that build might refuse.
func (b bench) againstEarlier() {
	ground := b.grounds[0]
	now := fullScreen(b.snake, "--look", "garden")
	then := fullScreen(b.earlier, "--look", "garden")
	for games := range slices.Chunk(b.games, mostPairs) {
		var starters []starter
		for _, g := range games {
			starters = append(starters, g.play(ground, now), g.play(ground, then))
		}
		costs := sideBySide(gameLength, starters...)
		for i, g := range games {
			report(g.name+": CPU", costs[2*i].cpu, "ms/s")
			report(g.name+": the earlier build's CPU", costs[2*i+1].cpu, "ms/s")
		}
	}
}

// gpuSprites counts sprites on the GPU path. The windows are small, so that emulated OpenGL can keep up.
func (b bench) gpuSprites() {
	command := []string{b.snake, "--size", "640x480", "--renderer", "gpu", "--mute"}
	for games := range slices.Chunk(b.games, mostPairs) {
		for i, frames := range record(games, b.grounds[0], command) {
			report(games[i].name+": frames", frames.rate(), "a second")
			b.note(games[i], spritesColumn, frames.spritesAfter(warmUp))
		}
	}
}
