package main

import (
	"embed"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snake/internal/player/settings"
	"snake/internal/view/look"
	"snake/tools/rig"
)

// The replays are 45 s of play by bots. They are in the old formats, so that an earlier release can play them too.
//
//go:embed games/*.replay
var replays embed.FS

const (
	gameLength = 30 * time.Second
	// warmUp is how long a game may take to make its sprites.
	warmUp = 10 * time.Second
)

// realGame is one row of the table in docs/developers/performance.md.
type realGame struct {
	name    string
	title   string
	play    playing
	fastest bool // it runs at the top speed of the menu, for which there is no target
}

// playing starts a game, given the first words of its command. Only a maze needs to know the ground.
type playing func(ground look.Ground, words []string) starter

func realGames() []realGame {
	const usual, fastest = "6", "15"
	return []realGame{
		{"arcade-small", "Arcade, small board, three twists", replayed("arcade-small"), false},
		{"arcade-medium", "Arcade, medium board, warp, speed 8", replayed("arcade-medium"), false},
		{"arcade-large", "Arcade, large board, five apples", replayed("arcade-large"), false},
		{"arcade-keys", "Arcade, medium board, steered by keys", steeredArcade, false},
		{"maze", "Mazes", replayedMaze, false},
		{"demo", "The demo", demo, false},
		{"feast", "Feast in Square", feast("square", usual), false},
		{"meadow", "Feast in Meadow", feast("meadow", usual), false},
		{"pillars", "Feast in Pillars", feast("pillars", usual), false},
		{"burrows", "Feast in Burrows", feast("burrows", usual), false},
		{"arcade-fast", "Arcade, large board, speed 15", replayed("arcade-fast"), true},
		{"meadow-fast", "Feast in Meadow, speed 15", feast("meadow", fastest), true},
		{"pillars-fast", "Feast in Pillars, speed 15", feast("pillars", fastest), true},
		{"burrows-fast", "Feast in Burrows, speed 15", feast("burrows", fastest), true},
	}
}

// on plays the game in the garden, on a ground.
func (g realGame) on(ground look.Ground) game {
	return func(words ...string) starter {
		return func(t rig.T, d *rig.Desktop) player {
			chosen := settings.Default()
			chosen.Ground = string(ground)
			folder := filepath.Join(d.Home, ".config/snake")
			rig.Check(t, os.MkdirAll(folder, 0o700))
			rig.Check(t, os.WriteFile(filepath.Join(folder, "settings.toml"), settings.Format(chosen), 0o600))
			return g.play(ground, slices.Concat(words, []string{"--look", "garden"}))(t, d)
		}
	}
}

// open starts the game, and waits until its window has its size.
func open(d *rig.Desktop, words []string, flags ...string) *rig.Program {
	p := d.Launch(slices.Concat(words, flags)...)
	if slices.Contains(words, "--fullscreen") {
		p.AwaitSize(1920, 1080)
	}
	return p
}

// watched is a game that plays itself. The wait for its first step keeps the cost of starting out of that of playing.
func watched(t rig.T, p *rig.Program) player {
	checkMoving(t, p) // This change may be only the first frame.
	checkMoving(t, p)
	return player{Program: p}
}

func replayed(name string) playing {
	return func(_ look.Ground, words []string) starter {
		return func(t rig.T, d *rig.Desktop) player {
			data, err := replays.ReadFile("games/" + name + ".replay")
			rig.Check(t, err)
			return watched(t, open(d, words, "--replay", writeFile(t, name+".replay", data)))
		}
	}
}

// replayedMaze has a maze for each ground, since a maze has the ground of its world.
func replayedMaze(ground look.Ground, words []string) starter {
	return replayed("maze-"+string(ground))(ground, words)
}

func demo(_ look.Ground, words []string) starter {
	return func(t rig.T, d *rig.Desktop) player { return watched(t, open(d, words, "--demo", "--seed", "1")) }
}

// steeredArcade is played by keys, so that each turn has its note.
func steeredArcade(_ look.Ground, words []string) starter {
	return func(_ rig.T, d *rig.Desktop) player {
		return inASquare(open(d, words, "--mode", "arcade", "--twists", "wrap", "--seed", "3"))
	}
}

// feast is played live by four Hard bots, so its cost includes their thinking.
func feast(arena, speed string) playing {
	return func(_ look.Ground, words []string) starter {
		return func(t rig.T, d *rig.Desktop) player {
			const countdown = 3 * time.Second
			p := open(d, words,
				"--mode", "feast", "--seats", "hard,hard,hard,hard", "--arena", arena, "--speed", speed, "--seed", "1")
			p.Press("Return") // The lobby opens with its cursor on Start.
			time.Sleep(countdown)
			return watched(t, p)
		}
	}
}
