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

// realGame is a file in games/, or the demo, on one ground.
type realGame struct {
	name   string
	ground look.Ground
}

func gameKinds() []string { return []string{"arcade-small", "arcade-medium", "maze", "demo", "feast"} }

// onEveryGround lists a kind of game on each ground that it can have.
func onEveryGround(kind string) (games []realGame) {
	if kind == "demo" {
		return []realGame{{kind, look.Night}}
	}
	for _, ground := range look.Grounds() {
		name := kind
		if kind == "maze" { // A maze has the ground of its world, so each ground needs a maze of its own.
			name += "-" + string(ground)
		}
		games = append(games, realGame{name, ground})
	}
	return games
}

// watch plays the game in the garden, on its ground.
func (g realGame) watch(words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		chosen := settings.Default()
		chosen.Ground = string(g.ground)
		folder := filepath.Join(d.Home, ".config/snake")
		rig.Check(t, os.MkdirAll(folder, 0o700))
		rig.Check(t, os.WriteFile(filepath.Join(folder, "settings.toml"), settings.Format(chosen), 0o600))
		return g.watchAsItComes(words...)(t, d)
	}
}

// watchAsItComes writes no settings, since an earlier build might warn about them.
func (g realGame) watchAsItComes(words ...string) starter {
	return func(t rig.T, d *rig.Desktop) player {
		p := d.Launch(slices.Concat(words, g.flags(t), []string{"--look", "garden"})...)
		if slices.Contains(words, "--fullscreen") {
			p.AwaitSize(1920, 1080)
		}
		awaitFirstStep(t, p)
		return player{Program: p}
	}
}

// awaitFirstStep keeps the cost of starting out of the cost of playing.
func awaitFirstStep(t rig.T, p *rig.Program) {
	checkMoving(t, p) // This change may be only the first frame.
	checkMoving(t, p)
}

func (g realGame) flags(t rig.T) []string {
	if g.name == "demo" {
		return []string{"--demo", "--seed", "1"}
	}
	data, err := replays.ReadFile("games/" + g.name + ".replay")
	rig.Check(t, err)
	return []string{"--replay", writeFile(t, g.name+".replay", data)}
}
