package audio

import (
	"math/rand/v2"
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/sfx"
	"snake/sounds"
)

// bank holds the sounds that have been played. Loading one is only a copy, so
// it can wait until then, and a game pays nothing for sounds that it never plays.
type bank struct{ loaded map[sfx.Sound][]*take }

// take is one recording of a sound.
type take struct {
	chunk *mix.Chunk
	peak  float64 // as from peakOf
}

// next is one of the recordings of a sound, or nil for silence. The mixer must be open.
func (b *bank) next(sound sfx.Sound) *take {
	if b.loaded == nil {
		b.loaded = map[sfx.Sound][]*take{}
	}
	if b.loaded[sound] == nil {
		b.loaded[sound] = loadTakes(sound)
	}
	takes := b.loaded[sound]
	if len(takes) == 0 {
		return nil
	}
	if len(takes) > 1 { // The first recording was played last time, so another takes its place.
		other := 1 + rand.IntN(len(takes)-1)
		takes[0], takes[other] = takes[other], takes[0]
	}
	return takes[0]
}

func loadTakes(sound sfx.Sound) (takes []*take) {
	for _, wav := range sounds.Takes(sound) {
		if chunk, err := load(wav); err == nil { // The files are compiled in, so only memory can fail.
			takes = append(takes, &take{chunk: chunk, peak: peakOf(wav)})
		}
	}
	return takes
}

func load(wav []byte) (*mix.Chunk, error) {
	defer runtime.KeepAlive(wav) // Only SDL's reader points at it.
	reader, err := sdl.RWFromMem(wav)
	if err != nil {
		return nil, err
	}
	return mix.LoadWAVRW(reader, true)
}
