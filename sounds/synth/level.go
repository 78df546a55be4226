package main

import "math"

// withPeak scales a signal so that its largest sample is peak.
func withPeak(signal []float64, peak float64) []float64 {
	return scaled(signal, peak/peakOf(signal))
}

func peakOf(signal []float64) (peak float64) {
	for _, s := range signal {
		peak = max(peak, math.Abs(s))
	}
	return peak
}

func scaled(signal []float64, gain float64) []float64 {
	out := make([]float64, len(signal))
	for i, s := range signal {
		out[i] = s * gain
	}
	return out
}

// loudness is the root mean square of a signal's loudest tenth of a second.
// Bass counts for less, as it does to the ear and on a small speaker.
func loudness(signal []float64) float64 {
	const bassBelow = 150 // Hz
	window := samples(0.1)
	squares := make([]float64, len(signal))
	var bass, sum, most float64
	for i, s := range signal {
		bass += (s - bass) * 2 * math.Pi * bassBelow / rate
		squares[i] = (s - bass) * (s - bass)
		sum += squares[i]
		if i >= window {
			sum -= squares[i-window]
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / float64(window))
}

// fadedIn ramps a signal's first millisecond, so that it starts from silence.
func fadedIn(signal []float64) []float64 {
	ramp := samples(0.001)
	for i := range ramp {
		signal[i] *= float64(i) / float64(ramp)
	}
	return signal
}
