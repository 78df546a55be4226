// Screenshots plays the real game on a virtual display, and writes the README's pictures.
package main

import (
	"bytes"
	"image/gif"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"snake/internal/rig"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: screenshots BINARY FOLDER")
	}
	snake, folder := os.Args[1], os.Args[2]
	rig.Scope(func(t rig.T) {
		d := rig.NewDesktop(t, 1280, 800)
		launch := func(flags ...string) *rig.Program {
			return d.Launch(append([]string{snake, "--size", "640x420"}, flags...)...)
		}
		var tour film

		p := launch("--seed", "3")
		tour.record(p, 700*time.Millisecond)
		chaseApples(p, &tour, 4)
		var picture, animation bytes.Buffer
		rig.Check(t, png.Encode(&picture, p.Picture()))
		p.Press("Escape", "Down", "Return")
		tour.record(p, 1500*time.Millisecond)
		p.Kill()

		p = launch("--replay", "internal/replay/testdata/v1-maze.replay")
		p.Press("Right")
		tour.record(p, 7*time.Second)
		p.Kill()

		p = launch("--seats", "hard,medium,hard,medium", "--seed", "2", "--speed", "10")
		p.Press("Return")
		time.Sleep(2 * time.Second)
		tour.record(p, 7*time.Second)

		rig.Check(t, gif.EncodeAll(&animation, &tour.GIF))
		rig.Check(t, os.WriteFile(filepath.Join(folder, "classic.png"), picture.Bytes(), 0o644))
		rig.Check(t, os.WriteFile(filepath.Join(folder, "tour.gif"), animation.Bytes(), 0o644))
	})
}
