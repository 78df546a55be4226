package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/job"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

func benchmarkConfig(b *testing.B) Config {
	b.Helper()
	return benchmarkConfigIn(b, store.Dirs{Config: b.TempDir(), Data: b.TempDir()})
}

func benchmarkConfigIn(b *testing.B, dirs store.Dirs) Config {
	b.Helper()
	jobs := job.NewRunner()
	files := store.Open(dirs, jobs, func(message string) { b.Error(message) })
	b.Cleanup(files.Close)
	b.Cleanup(jobs.Close)
	bots := quickBots()
	bots.TryMaze = func(context.Context, *maze.Level) trial.Result { return trial.Result{} }
	return Config{
		Settings: settings.Default(), Font: typeface.New(), Seed: rand.Uint64, Now: time.Now,
		System: playersSystem{&player{}}, Store: files, Jobs: jobs, Bots: bots,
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
	config := benchmarkConfigIn(b, dirs)
	g := New(config, viewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	drawWhenSettled := func() {
		config.Jobs.Finish()
		g.Update()
		g.Draw(canvas)
	}
	for b.Loop() {
		g.ui.Nav.Go(route.Home{})
		g.ui.Nav.Go(route.MakeYourOwn{})
		drawWhenSettled()
		g.act(control.Confirm) // New maze
		drawWhenSettled()
	}
}

func BenchmarkDrawOnTheLargestMaze(b *testing.B) {
	config := benchmarkConfig(b)
	config.Start = route.Edit{File: editor.File{Draft: maze.NewDraft("Field", maze.MaxSide, maze.MaxSide)}}
	g := New(config, viewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.act(control.Pause)
		g.act(control.Pause)
		g.Update()
		g.Draw(canvas)
	}
}
