package main

import "math"

// note is one stroke of a mallet on a wooden bar.
type note struct {
	start, length float64 // seconds
	pitch         float64 // Hz
	slide         float64 // octaves that the pitch moves by the end
}

// tune plays notes on the one instrument that all the garden's tones share.
func tune(notes ...note) []float64 {
	var end int
	for _, n := range notes {
		end = max(end, samples(n.start)+samples(n.length))
	}
	out := make([]float64, end)
	for _, n := range notes {
		n.strike(out[samples(n.start):][:samples(n.length)])
	}
	return out
}

// strike adds the note to out, which is as long as it is. Its overtones die
// first, which is what makes it sound like wood.
func (n note) strike(out []float64) {
	var phase float64
	for i := range out {
		t := float64(i) / rate
		progress := float64(i) / float64(len(out)-1)
		phase += 2 * math.Pi * n.pitch * math.Exp2(n.slide*progress) / rate
		tone := math.Sin(phase) +
			0.35*math.Sin(2*phase)*math.Exp(-t/0.12) +
			0.30*math.Sin(4*phase)*math.Exp(-t/0.035)
		attack := ease(t / 0.004)
		release := ease((1 - progress) / 0.4)
		out[i] += tone * attack * math.Exp(-2.5*progress) * release
	}
}

// ease rises from 0 to 1 without a corner, and stays there.
func ease(x float64) float64 { return (1 - math.Cos(math.Pi*min(x, 1))) / 2 }
