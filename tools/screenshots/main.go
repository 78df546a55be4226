// Screenshots plays the real game on a virtual display, and writes the README's picture.
package main

import (
	"bytes"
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
	rig.Scope(func(t rig.T) {
		p := rig.NewDesktop(t, 1280, 800).Launch(os.Args[1], "--seed", "3")
		p.Press("Right")
		p.AwaitTitle("Size 5")
		p.Press("Down")
		time.Sleep(400 * time.Millisecond)
		var file bytes.Buffer
		rig.Check(t, png.Encode(&file, p.Picture()))
		rig.Check(t, os.WriteFile(filepath.Join(os.Args[2], "classic.png"), file.Bytes(), 0o644))
	})
}
