package workshop_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/editor"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/maze"
	"snake/internal/player/store"
	"snake/internal/view/scene"
)

func BenchmarkOpenMakeYourOwnWith5000Files(b *testing.B) {
	dirs := store.Dirs{Config: b.TempDir(), Data: b.TempDir()}
	if err := os.Mkdir(dirs.Mazes(), 0o700); err != nil {
		b.Fatal(err)
	}
	for i := range 5000 {
		path := filepath.Join(dirs.Mazes(), fmt.Sprintf("my-maze-%d.txt", i+1))
		if err := os.WriteFile(path, []byte(gametest.Yard), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	config := gametest.BenchmarkConfigIn(b, dirs)
	g := game.New(config, gametest.ViewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	drawWhenSettled := func() {
		config.Jobs.Finish()
		g.Update()
		g.Draw(canvas)
	}
	for b.Loop() {
		g.UI().Nav.Go(route.Home{})
		g.UI().Nav.Go(route.MakeYourOwn{})
		drawWhenSettled()
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Confirm}) // New maze
		drawWhenSettled()
	}
}

func BenchmarkDrawOnTheLargestMaze(b *testing.B) {
	config := gametest.BenchmarkConfig(b)
	config.Start = route.Edit{File: editor.File{Draft: maze.NewDraft("Field", maze.MaxSide, maze.MaxSide)}}
	g := game.New(config, gametest.ViewOf(700, 700))
	canvas := scene.NewCanvas(config.Font)
	for b.Loop() {
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Pause})
		g.Handle(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Pause})
		g.Update()
		g.Draw(canvas)
	}
}
