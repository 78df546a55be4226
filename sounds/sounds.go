// Package sounds holds the game's sounds as WAV files. The program in synth
// makes them; run "go generate ./sounds" after changing it.
package sounds

import _ "embed" // for go:embed

//go:generate go run ./synth .

// Rate is the sample rate of every sound. All are 16-bit mono.
const Rate = 44100

// Crunch is a bite of an apple.
//
//go:embed crunch.wav
var Crunch string

// Beep is a hit.
//
//go:embed beep.wav
var Beep string
