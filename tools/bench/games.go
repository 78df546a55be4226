package main

import (
	"embed"
	"slices"
	"time"

	"snake/tools/rig"
)

// The replays are 45 s of play by bots. They are in format 2, so that an earlier release can play them too.
//
//go:embed games/*.replay
var replays embed.FS

const (
	gameLength = 30 * time.Second
	// warmUp is how long a game may take to make its sprites.
	warmUp = 10 * time.Second
)

// realGames names the demo and the files in games/.
func realGames() []string { return []string{"arcade-small", "arcade-medium", "maze", "demo", "feast"} }

// watched is one of the real games, in the garden.
func watched(name string) game {
	return func(words ...string) starter {
		return func(t rig.T, d *rig.Desktop) player {
			p := d.Launch(slices.Concat(words, flagsToWatch(t, name), []string{"--look", "garden"})...)
			if slices.Contains(words, "--fullscreen") {
				p.AwaitSize(1920, 1080)
			}
			return player{Program: p}
		}
	}
}

func flagsToWatch(t rig.T, name string) []string {
	if name == "demo" {
		return []string{"--demo", "--seed", "1"}
	}
	data, err := replays.ReadFile("games/" + name + ".replay")
	rig.Check(t, err)
	return []string{"--replay", writeFile(t, name+".replay", data)}
}

// gardenCommand is the command for this build, on the chosen ground.
func (b bench) gardenCommand(flags ...string) []string {
	if b.ground != "" {
		flags = append(flags, "--ground", b.ground)
	}
	return append([]string{b.snake}, flags...)
}

// realGame measures one game full screen, without a GPU.
func (b bench) realGame(name string) {
	play := watched(name)
	withSound := b.gardenCommand("--fullscreen", "--renderer", "software")
	muted := slices.Concat(withSound, []string{"--mute"})

	var frames, earlierFrames recording
	games := []starter{probed(&frames, play, muted...), circling(b.snake)}
	if b.earlier != "" {
		earlier := []string{b.earlier, "--fullscreen", "--renderer", "software", "--mute"}
		games = append(games, probed(&earlierFrames, play, earlier...))
	}
	classic := sideBySide(gameLength, games...)[1]
	costs := sideBySide(gameLength, play(withSound...), play(muted...), frames.floor, playVonsh)

	judgeRatio("with sound", costs[0], "vonsh", costs[3], 1.0/2)
	judgeRatio("muted", costs[1], "its floor", costs[2], 1.5)
	judge("resident, over Classic's", costs[0].resident-classic.resident, 16, "MB")
	report("frames", frames.rate(), "a second")
	judge("new sprites after 10 s", frames.spritesAfter(warmUp), 5, "a second")
	report("median frame: CPU", frames.percentile(50), "ms")
	report("worst frame: CPU", frames.percentile(100), "ms")
	report("99th-percentile frame: CPU", frames.percentile(99), "ms")
	if b.earlier != "" {
		report("the earlier build's", earlierFrames.percentile(99), "ms")
		judge("against the earlier build's", frames.percentile(99)/earlierFrames.percentile(99), 1.0/2, "times")
	}
}

// gpuSprites counts sprites on the GPU path. The windows are small, so that
// emulated OpenGL can keep up with all the games at once.
func (b bench) gpuSprites() {
	names := realGames()
	recordings := make([]recording, len(names))
	command := b.gardenCommand("--size", "640x480", "--renderer", "gpu", "--mute")
	var games []starter
	for i, name := range names {
		games = append(games, probed(&recordings[i], watched(name), command...))
	}
	sideBySide(gameLength, games...)
	for i, name := range names {
		report(name+": frames", recordings[i].rate(), "a second")
		judge(name+": new sprites after 10 s", recordings[i].spritesAfter(warmUp), 5, "a second")
	}
}
