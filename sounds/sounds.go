// Package sounds holds the game's sounds as WAV files. The program in synth
// makes them; run "go generate ./sounds" after changing it.
package sounds

import (
	"embed"

	"snake/internal/sfx"
)

//go:generate go run ./synth .

// The format of every file. All are 16-bit mono.
const (
	Rate       = 44100 // samples a second
	HeaderSize = 44    // the bytes before the first sample
)

//go:embed *.wav
var files embed.FS

// Takes is the recordings of a sound. Most have only one.
func Takes(sound sfx.Sound) (wavs [][]byte) {
	for _, name := range fileNames()[sound] {
		wav, _ := files.ReadFile(name + ".wav") // The files are compiled in, and tested.
		wavs = append(wavs, wav)
	}
	return wavs
}

func fileNames() map[sfx.Sound][]string {
	return map[sfx.Sound][]string{
		sfx.Crunch:  {"crunch"},
		sfx.Beep:    {"beep"},
		sfx.Bite:    {"bite-1", "bite-2", "bite-3"},
		sfx.Bonus:   {"bonus"},
		sfx.Portal:  {"portal"},
		sfx.Thud:    {"thud"},
		sfx.Pip:     {"pip"},
		sfx.Go:      {"go"},
		sfx.Yuck:    {"yuck"},
		sfx.Unlock:  {"unlock"},
		sfx.Cheer:   {"cheer"},
		sfx.Fanfare: {"fanfare"},
		sfx.Cursor:  {"cursor"},
		sfx.Bump:    {"bump"},
		sfx.Escape:  {"escape"},
		sfx.Chime:   {"chime"},
		sfx.Move:    {"move"},
		sfx.Push:    {"push"},
		sfx.Undo:    {"undo"},

		sfx.TurnNorth: {"turn-north"},
		sfx.TurnEast:  {"turn-east"},
		sfx.TurnSouth: {"turn-south"},
		sfx.TurnWest:  {"turn-west"},

		sfx.QuickBite1: {"bite-quick-1"},
		sfx.QuickBite2: {"bite-quick-2"},
		sfx.QuickBite3: {"bite-quick-3"},
		sfx.QuickBite4: {"bite-quick-4"},
		sfx.QuickBite5: {"bite-quick-5"},
	}
}
