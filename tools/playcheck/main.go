// Playcheck starts a build of the game on a virtual display, and fails unless
// it draws, moves and quits cleanly.
package main

import (
	"flag"
	"fmt"
	"image"
	"log"

	"snake/tools/rig"
)

func main() {
	scale := flag.Float64("scale", 1, "how many pixels the game must draw for each point")
	sway := flag.String("sway", "", "play on Wayland, in the Sway that this `program` starts")
	pidFile := flag.String("handheld", "", "play a handheld's launcher; its game writes a process ID to this `file`")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: playcheck [-scale N] [-sway PROGRAM | -handheld FILE] [NAME=value]... COMMAND...")
	}
	command := append(flag.Args(), "--seed", "3")
	rig.Scope(func(t rig.T) {
		switch {
		case *pidFile != "":
			playOnHandheld(t, flag.Arg(0), *pidFile)
		case *sway != "":
			playOnWayland(t, *sway, *scale, command)
		default:
			playOnX(t, *scale, command)
		}
	})
	fmt.Printf("played at scale %v: %v\n", *scale, flag.Args())
}

func playOnX(t rig.T, scale float64, command []string) {
	screen := pixels(image.Pt(1280, 800), scale)
	window := pixels(windowPoints, scale)
	p := rig.NewDesktop(t, screen.X, screen.Y).Launch(command...)
	p.AwaitTitle("Snake - Size 1")
	p.AwaitSize(window.X, window.Y)
	awaitOpening(t, p.Picture, scale)
	playAndQuit(t, p, p.Picture, scale)
}
