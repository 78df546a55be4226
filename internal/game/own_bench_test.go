package game

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

func benchmarkConfig() Config {
	return Config{
		Mode: match.Classic, Settings: settings.Default(), Font: typeface.New(), Seed: rand.Uint64, Now: time.Now,
	}
}

func BenchmarkOpenMakeYourOwnWith5000Files(b *testing.B) {
	dirs := store.Dirs{Config: b.TempDir(), Data: b.TempDir()}
	if err := os.Mkdir(dirs.Mazes(), 0o700); err != nil {
		b.Fatal(err)
	}
	for i := range 5000 {
		path := filepath.Join(dirs.Mazes(), fmt.Sprintf("my-maze-%d.txt", i+1))
		if err := os.WriteFile(path, []byte(yard), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	files := store.Open(dirs, func(message string) { b.Error(message) })
	defer files.Close()
	config := benchmarkConfig()
	g := New(config, viewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	drawWhenSettled := func() {
		for effects := g.Effects(); len(effects) > 0; effects = g.Effects() {
			for _, e := range effects {
				files.Perform(e)
			}
		}
		g.Draw(canvas)
	}
	for b.Loop() {
		g.screens.Go(route.Home{})
		g.screens.Go(route.MakeYourOwn{})
		drawWhenSettled()
		g.act(control.Confirm) // New maze
		drawWhenSettled()
	}
}

func BenchmarkDrawOnTheLargestMaze(b *testing.B) {
	config := benchmarkConfig()
	config.Edit = &editor.File{Draft: maze.NewDraft("Field", maze.MaxSide, maze.MaxSide)}
	g := New(config, viewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.act(control.Pause)
		g.act(control.Pause)
		g.Effects()
		g.Draw(canvas)
	}
}
