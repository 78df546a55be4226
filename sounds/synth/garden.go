package main

import "fmt"

// The pitches, in Hz. All are in C major, so that sounds which meet agree.
const (
	g3             = 196.00
	c4, e4, f4, g4 = 261.63, 329.63, 349.23, 392.00
	c5, d5, e5, g5 = 523.25, 587.33, 659.26, 783.99
	a5             = 880.00
	c6, e6, g6     = 1046.50, 1318.51, 1567.98
)

// gardenLoudness leaves room for a bite and any other sound at once.
const gardenLoudness = 0.115

// garden is the sounds of the garden look by file name, all equally loud.
func garden() map[string][]float64 {
	all := map[string][]float64{
		"bite-1.wav":  fadedIn(crunch(1, 0.85)),
		"bite-2.wav":  fadedIn(crunch(2, 1.00)),
		"bite-3.wav":  fadedIn(crunch(3, 1.15)),
		"bonus.wav":   tune(note{0, 0.12, c6, 0}, note{0.06, 0.12, e6, 0}, note{0.12, 0.22, g6, 0}),
		"portal.wav":  tune(note{0, 0.18, g4, 1.5}, note{0.11, 0.19, g5, 1}),
		"thud.wav":    tune(note{0, 0.24, g3, -1.4}, note{0, 0.05, f4, -1}),
		"pip.wav":     tune(note{0, 0.12, g5, 0}),
		"go.wav":      tune(note{0, 0.32, c6, 0}, note{0, 0.32, c5, 0}),
		"yuck.wav":    tune(note{0, 0.14, f4, -0.15}, note{0.11, 0.22, c4, -0.45}),
		"unlock.wav":  unlock(),
		"escape.wav":  tune(note{0, 0.1, e5, 1}, note{0.08, 0.12, e6, -0.25}),
		"chime.wav":   chime(),
		"cheer.wav":   cheer(),
		"fanfare.wav": fanfare(),
	}
	for i, pitch := range quickBitePitches() {
		all[fmt.Sprintf("bite-quick-%d.wav", i+1)] = quickBite(i, pitch)
	}
	for name, signal := range all {
		all[name] = scaled(signal, gardenLoudness/loudness(signal))
	}
	return all
}

// soft is the sounds that answer a key. They come often, so they are short, and quieter than the rest.
func soft() map[string][]float64 {
	return map[string][]float64{
		"cursor.wav": withPeak(tune(note{0, 0.045, e6, 0}), 0.10),
		"bump.wav":   withPeak(tune(note{0, 0.11, c4, -0.6}), 0.20),

		// The turns make a chord, in any order. Up is the highest note, and down the lowest.
		"turn-north.wav": turn(c6),
		"turn-east.wav":  turn(g5),
		"turn-west.wav":  turn(e5),
		"turn-south.wav": turn(c5),

		"move.wav": withPeak(tune(note{0, 0.05, g4, 0.2}), 0.10),
		"push.wav": withPeak(tune(note{0, 0.05, g3, 0}, note{0.04, 0.09, g3, 0.4}), 0.18),
		"undo.wav": withPeak(tune(note{0, 0.08, d5, -0.7}), 0.10),
	}
}

// turn is the quietest sound, since it comes several times a second for a whole game.
func turn(pitch float64) []float64 { return withPeak(tune(note{0, 0.06, pitch, 0}), 0.06) }

// quickBitePitches climb a pentatonic scale.
func quickBitePitches() []float64 { return []float64{d5, e5, g5, a5, c6} }

// quickBite is a bite with a note in it. A crunch is noise, so its own pitch is hard to hear.
func quickBite(step int, pitch float64) []float64 {
	signal := fadedIn(crunch(2, 1+0.05*float64(step)))
	tone := tune(note{0.01, 0.2, pitch, 0})
	for i, s := range scaled(tone, loudness(signal)/loudness(tone)) {
		signal[i] += s
	}
	return signal
}

// unlock clicks twice, and then rings.
func unlock() []float64 {
	return tune(note{0, 0.04, d5, 0}, note{0.05, 0.04, g5, 0}, note{0.11, 0.2, g5, 0}, note{0.11, 0.2, e6, 0})
}

// chime leaps an octave. Its top note comes after the bite that it follows has faded.
func chime() []float64 {
	return tune(note{0, 0.14, g5, 0}, note{0.1, 0.14, c6, 0}, note{0.2, 0.25, g6, 0}, note{0.2, 0.25, c6, 0})
}

// cheer runs up the chord.
func cheer() []float64 {
	return tune(
		note{0.00, 0.2, c5, 0}, note{0.09, 0.2, e5, 0}, note{0.18, 0.2, g5, 0},
		note{0.27, 0.45, c6, 0}, note{0.27, 0.45, e5, 0},
	)
}

// fanfare runs up from lower down, steps back, and lands on the whole chord.
func fanfare() []float64 {
	return tune(
		note{0.00, 0.2, g4, 0}, note{0.10, 0.2, c5, 0}, note{0.20, 0.2, e5, 0},
		note{0.30, 0.3, g5, 0}, note{0.30, 0.3, e4, 0},
		note{0.52, 0.14, e5, 0}, note{0.62, 0.14, g5, 0},
		note{0.72, 0.7, c4, 0}, note{0.73, 0.7, g5, 0}, note{0.74, 0.7, c6, 0}, note{0.75, 0.7, e6, 0},
	)
}
