// Screenshots plays the real game on a virtual display, and writes the pictures of the manual and the handheld zip.
package main

import (
	"log"
	"os"
	"path/filepath"

	"snake/tools/rig"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: screenshots BINARY FOLDER")
	}
	snake, folder := os.Args[1], os.Args[2]
	rig.Scope(func(t rig.T) {
		saveGIF(t, filepath.Join(folder, "garden.gif"), garden(t, snake))
		saveGIF(t, filepath.Join(folder, "classic.gif"), classic(t, snake))
		savePNG(t, filepath.Join(folder, "home.png"), home(t, snake))
		savePNG(t, filepath.Join(folder, "result.png"), result(t, snake))
		savePNG(t, filepath.Join(folder, "arcade.png"), arcade(t, snake))
		savePNG(t, filepath.Join(folder, "puzzle.png"), puzzle(t, snake))
		savePNG(t, filepath.Join(folder, "picker.png"), picker(t, snake))
		savePNG(t, filepath.Join(folder, "editor.png"), editor(t, snake))
		savePNG(t, "packaging/handheld/screenshot.png", handheld(t, snake))
	})
}
