// Playcheck starts a build of the game on a virtual display, and fails unless
// it draws, moves and quits cleanly.
package main

import (
	"fmt"
	"image/color"
	"log"
	"os"

	"snake/internal/rig"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: playcheck [NAME=value]... COMMAND...")
	}
	rig.Scope(func(t rig.T) {
		lime, lawn := color.RGBA{50, 205, 50, 255}, color.RGBA{124, 252, 0, 255}
		p := rig.NewDesktop(t, 1280, 800).Launch(append(os.Args[1:], "--seed", "3")...)
		p.AwaitTitle("Snake - Size 1")
		p.AwaitPixel(195, 195, lime)
		p.Press("Right")
		p.AwaitTitle("Snake - Size 5")
		rig.Until(t, "a body", func() bool { return rig.Count(p.Picture(), lawn) > 2*40*40 })
		p.Press("ctrl+q")
		if p.ExitCode() != 0 {
			t.Fatalf("exit code %d: %s", p.ExitCode(), p.Output())
		}
		fmt.Println("played:", os.Args[1:])
	})
}
