package world

import "math"

// Random is the SplitMix64 generator. It is written out here because a seed
// must give the same game for ever, whatever a library comes to do.
type Random struct{ state uint64 }

// NewRandom starts the stream that belongs to a seed.
func NewRandom(seed uint64) Random { return Random{seed} }

// Next is the next 64 bits of the stream.
func (r *Random) Next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below is uniform over 0 to n-1.
func (r *Random) Below(n int) int {
	// Draws from the last, incomplete run of n would favour small results.
	fair := math.MaxUint64 - math.MaxUint64%uint64(n)
	for {
		if draw := r.Next(); draw < fair {
			return int(draw % uint64(n))
		}
	}
}
