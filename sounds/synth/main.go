// Synth writes the game's WAV files into the folder it is given.
package main

import (
	"log"
	"os"
	"path/filepath"
)

func files() map[string][]byte {
	all := map[string][]byte{
		"crunch.wav": encodeWAV(withPeak(crunch(6, 1), 0.85)),
		"beep.wav":   encodeWAV(withPeak(beep(), 0.35)),
	}
	for name, signal := range garden() {
		all[name] = encodeWAV(signal)
	}
	for name, signal := range soft() {
		all[name] = encodeWAV(signal)
	}
	return all
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: synth FOLDER")
	}
	for name, data := range files() {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
