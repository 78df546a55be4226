package main

import (
	"image"
	"time"

	"snake/tools/rig"
)

// handheld pictures a game of Arcade at the size that PortMaster asks for.
func handheld(t rig.T, snake string) *image.RGBA {
	const played = 200 // steps
	d := rig.NewBareDesktop(t, 640, 480)
	putFile(t, d, "replays/unfinished.replay", arcadeReplay(t, played))
	p := d.Launch(snake, "--fullscreen", "--home")
	defer p.Kill()
	p.Press("Return") // Continue
	time.Sleep(settling)
	p.Press("space")
	time.Sleep(300 * time.Millisecond) // The pause notice has gone, and the snake has not yet reached the wall.
	return p.Picture()
}
