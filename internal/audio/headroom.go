package audio

import (
	"encoding/binary"
	"math"

	"github.com/veandco/go-sdl2/mix"

	"snake/sounds"
)

// peakOf is the largest sample of a WAV file, as a share of the most that the device can play.
func peakOf(wav []byte) float64 {
	peak := 0
	for i := sounds.HeaderSize; i+1 < len(wav); i += 2 {
		sample := int(int16(binary.LittleEndian.Uint16(wav[i:])))
		peak = max(peak, sample, -sample)
	}
	return float64(peak) / math.MaxInt16
}

// askOnly makes mix.Volume tell a channel's volume, and leave it alone.
const askOnly = -1

// voice is the sound that was last started on a channel.
type voice struct {
	peak      float64 // at the player's volume
	isClassic bool
}

// headroom keeps sounds that overlap from clipping. It has a voice for each channel.
type headroom []voice

// makeRoom is called before a voice starts. If the peaks of all that then plays could add up to more than
// the device can play, it turns each of them down alike, for the rest of its length.
//
// Classic's two sounds are left as they are, so that Classic sounds the same in every release.
func (h headroom) makeRoom(channel int, next voice) {
	h[channel] = next
	total := 0.0
	onlyClassic := true
	for other, v := range h {
		if other == channel || mix.Playing(other) != 0 {
			total += v.peak
			onlyClassic = onlyClassic && v.isClassic
		}
	}
	if total <= 1 || onlyClassic {
		mix.Volume(channel, mix.MAX_VOLUME)
		return
	}
	volume := int(mix.MAX_VOLUME / total)
	mix.Volume(channel, volume)
	for other := range h {
		mix.Volume(other, min(volume, mix.Volume(other, askOnly)))
	}
}
