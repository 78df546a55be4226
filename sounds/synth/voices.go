package main

import (
	"math"
	"math/rand/v2"
)

// rate repeats sounds.Rate: that package cannot compile until its files exist.
const rate = 44100

func samples(seconds float64) int { return int(seconds * rate) }

// beep is a soft square wave, ramped at both ends so that it does not click.
func beep() []float64 {
	out := make([]float64, samples(0.14))
	for i := range out {
		phase := 2 * math.Pi * 660 * float64(i) / rate
		ramp := min(1, float64(i)/float64(samples(0.003)), float64(len(out)-1-i)/float64(samples(0.03)))
		out[i] = ramp * (math.Sin(phase) + math.Sin(3*phase)/5 + math.Sin(5*phase)/12)
	}
	return out
}

// crunch follows a real bite: the skin snaps, the flesh gives way in a rush of
// tiny fractures, and the piece tears off. Each seed is another bite, and
// brightness scales its pitch.
func crunch(seed uint64, brightness float64) []float64 {
	random := rand.New(rand.NewPCG(seed, 42))
	out := make([]float64, samples(0.30))
	for _, tear := range []struct {
		start, spread, loudness, pitch float64
		fractures                      int
	}{
		{0.000, 0.006, 1.0, 3400, 16},
		{0.018, 0.035, 0.6, 2300, 130},
		{0.095, 0.012, 0.7, 2800, 30},
		{0.120, 0.040, 0.3, 1600, 110},
	} {
		for range tear.fractures {
			delay := random.ExpFloat64() * tear.spread
			loudness := tear.loudness * math.Pow(random.Float64(), 2) * math.Exp(-delay/(3*tear.spread))
			pitch := brightness * tear.pitch * math.Exp2(random.NormFloat64()*0.7)
			fracture(out, samples(tear.start+delay), loudness, min(pitch, 9000), random)
		}
	}
	for i := range out {
		t := float64(i) / rate
		jaw := 0.12 * math.Sin(2*math.Pi*150*t) * math.Exp(-t/0.025)
		fade := min(1, float64(len(out)-1-i)/float64(samples(0.04)))
		out[i] = math.Tanh(2*(out[i]+jaw)) * fade
	}
	return out
}

// fracture adds one crack: a millisecond of noise, ringing at a pitch.
func fracture(out []float64, start int, loudness, pitch float64, random *rand.Rand) {
	const damping = 0.9
	angle := 2 * math.Pi * pitch / rate
	var last, older float64
	for i := 0; i < samples(0.012) && start+i < len(out); i++ {
		noise := (2*random.Float64() - 1) * math.Exp(-float64(i)/float64(samples(0.0015)))
		last, older = noise*math.Sin(angle)+2*damping*math.Cos(angle)*last-damping*damping*older, last
		out[start+i] += 0.4 * loudness * last
	}
}
