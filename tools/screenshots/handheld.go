package main

import (
	"image"
	"os"
	"path/filepath"
	"time"

	"snake/tools/rig"
)

// handheld pictures a game of Arcade at the size that PortMaster asks for.
func handheld(t rig.T, snake string) *image.RGBA {
	const played = 200 // steps
	d := rig.NewBareDesktop(t, 640, 480)
	folder := filepath.Join(d.Home, ".local", "share", "snake", "replays")
	rig.Check(t, os.MkdirAll(folder, 0o755))
	rig.Check(t, os.WriteFile(filepath.Join(folder, "unfinished.replay"), arcadeReplay(t, played), 0o644))
	p := d.Launch(snake, "--fullscreen")
	defer p.Kill()
	p.Press("Return") // Continue
	time.Sleep(settling)
	p.Press("space")
	time.Sleep(300 * time.Millisecond) // The pause notice has gone, and the snake has not yet reached the wall.
	return p.Picture()
}
