package audio

import (
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/effect"
	"snake/sounds"
)

// bufferSamples is 23 ms: small enough for a crunch to be on time, and large
// enough that the mixer seldom wakes.
const bufferSamples = 1024

// device is SDL_mixer. One goroutine uses it.
type device struct {
	isOpen bool
	chunks map[effect.Sound]*mix.Chunk
}

func (d *device) open() error {
	if sdl.WasInit(sdl.INIT_AUDIO) != 0 && d.openMixer() == nil {
		return nil
	}
	d.disconnect()
	if err := sdl.InitSubSystem(sdl.INIT_AUDIO); err != nil {
		return err
	}
	return d.openMixer()
}

func (d *device) openMixer() error {
	// Allowing no change of format keeps the chunks valid for the next opening.
	if err := mix.OpenAudioDevice(sounds.Rate, sdl.AUDIO_S16SYS, 1, bufferSamples, "", 0); err != nil {
		return err
	}
	d.isOpen = true
	if d.chunks != nil {
		return nil
	}
	chunks := map[effect.Sound]*mix.Chunk{}
	for sound, wav := range map[effect.Sound]string{effect.Crunch: sounds.Crunch, effect.Beep: sounds.Beep} {
		chunk, err := load([]byte(wav))
		if err != nil {
			d.close()
			return err
		}
		chunks[sound] = chunk
	}
	d.chunks = chunks
	return nil
}

func load(wav []byte) (*mix.Chunk, error) {
	defer runtime.KeepAlive(wav) // only SDL's reader points at it
	reader, err := sdl.RWFromMem(wav)
	if err != nil {
		return nil, err
	}
	return mix.LoadWAVRW(reader, true)
}

func (d *device) play(sound effect.Sound, volume int) {
	if chunk := d.chunks[sound]; d.isOpen && chunk != nil {
		// Squared, because the ear hears ratios.
		chunk.Volume(max(1, mix.MAX_VOLUME*volume*volume/(100*100)))
		_, _ = chunk.Play(-1, 0) // fails only when eight sounds are playing already
	}
}

func (d *device) close() {
	if d.isOpen {
		mix.CloseAudio()
		d.isOpen = false
	}
}

// disconnect drops SDL's connection to the sound server too. SDL makes that
// only once, and it is dead after the server restarts.
func (d *device) disconnect() {
	d.close()
	if sdl.WasInit(sdl.INIT_AUDIO) != 0 {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}

// Probe opens the sound device for a moment, and names its driver.
func Probe() (driver string, err error) {
	var d device
	if err := d.open(); err != nil {
		return "", err
	}
	d.close()
	return sdl.GetCurrentAudioDriver(), nil
}
