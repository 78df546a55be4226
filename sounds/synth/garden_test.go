package main

import (
	"math"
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
	for name, signal := range garden() {
		if start, end := signal[0], peakOf(signal[len(signal)-samples(0.001):]); start != 0 || end > 0.002 {
			t.Errorf("%s starts at %.4f and ends at %.4f", name, start, end)
		}
	}
}

// A click is a corner in the wave. Differencing again and again takes away the
// tones, which are smooth, and leaves the corners. A bite is all corners.
func TestTonesHaveNoClicks(t *testing.T) {
	for name, signal := range garden() {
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
