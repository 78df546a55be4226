package main

import (
	"fmt"
	"maps"
	"math"
	"math/cmplx"
	"strings"
	"testing"
)

func isBite(name string) bool { return strings.HasPrefix(name, "bite") }

func TestSoundsAreAsLoudAsTheCrunch(t *testing.T) {
	want := loudness(withPeak(crunch(6, 1), 0.85))
	for name, signal := range garden() {
		if decibels := 20 * math.Log10(loudness(signal)/want); math.Abs(decibels) > 4 {
			t.Errorf("%s is %+.1f dB from the crunch", name, decibels)
		}
	}
}

// The last apple of a maze brings a bite and a cheer in one step.
func TestNothingClipsEvenWithABite(t *testing.T) {
	all := garden()
	for bite, bitten := range all {
		for name, signal := range all {
			if !isBite(bite) || isBite(name) {
				continue
			}
			both := make([]float64, max(len(bitten), len(signal)))
			copy(both, bitten)
			for i, s := range signal {
				both[i] += s
			}
			if peak := peakOf(both); peak >= 1 {
				t.Errorf("%s with %s peaks at %.2f", name, bite, peak)
			}
		}
	}
}

func TestSoundsStartAndEndInSilence(t *testing.T) {
	for name, signal := range gardenAndSoft() {
		start := signal[0]
		end := peakOf(signal[len(signal)-samples(0.001):])
		if start != 0 || end > 0.002 {
			t.Errorf("%s starts at %.4f and ends at %.4f", name, start, end)
		}
	}
}

// A click is a corner in the wave. Differencing again and again takes away the
// tones, which are smooth, and leaves the corners. A bite is all corners.
func TestTonesHaveNoClicks(t *testing.T) {
	for name, signal := range gardenAndSoft() {
		if isBite(name) {
			continue
		}
		for range 10 {
			for i := range len(signal) - 1 {
				signal[i] = (signal[i+1] - signal[i]) / 2
			}
			signal = signal[:len(signal)-1]
		}
		if click := peakOf(signal); click > 0.0001 {
			t.Errorf("%s has a click of %.5f", name, click)
		}
	}
}

func gardenAndSoft() map[string][]float64 {
	all := garden()
	maps.Copy(all, soft())
	return all
}

func TestSoftSoundsAreQuiet(t *testing.T) {
	for name, signal := range soft() {
		if loudness(signal) > gardenLoudness*2/3 {
			t.Errorf("%s has a loudness of %.3f", name, loudness(signal))
		}
	}
}

func TestQuickBitesClimb(t *testing.T) {
	all := garden()
	last := 0.0
	for step := range quickBitePitches() {
		pitch := strongestPitch(all[fmt.Sprintf("bite-quick-%d.wav", step+1)])
		if pitch < last*1.1 {
			t.Errorf("bite %d is at %.0f Hz, after %.0f Hz", step+1, pitch, last)
		}
		last = pitch
	}
}

// strongestPitch tries pitches a quarter of a tone apart, from 200 to 4,000 Hz.
func strongestPitch(signal []float64) float64 {
	var best, bestStrength float64
	for pitch := 200.0; pitch < 4000; pitch *= math.Exp2(1.0 / 24) {
		var sum complex128
		for i, s := range signal {
			sum += cmplx.Rect(s, 2*math.Pi*pitch*float64(i)/rate)
		}
		if cmplx.Abs(sum) > bestStrength {
			best = pitch
			bestStrength = cmplx.Abs(sum)
		}
	}
	return best
}

func TestATurnIsFarQuieterThanABite(t *testing.T) {
	bite := loudness(garden()["bite-1.wav"])
	for _, name := range turns() {
		if decibels := 20 * math.Log10(loudness(soft()[name])/bite); decibels > -12 || decibels < -24 {
			t.Errorf("%s is %+.1f dB from a bite", name, decibels)
		}
	}
}

func TestEachTurnHasANoteOfItsOwn(t *testing.T) {
	last := 0.0
	for _, name := range turns() {
		pitch := strongestPitch(soft()[name])
		if pitch < last*1.1 {
			t.Errorf("%s is at %.0f Hz, after %.0f Hz", name, pitch, last)
		}
		last = pitch
	}
}

// turns lists the files of the turns, from the lowest note.
func turns() []string {
	return []string{"turn-south.wav", "turn-west.wav", "turn-east.wav", "turn-north.wav"}
}
