package audio

import (
	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/player/effect"
	"snake/sounds"
)

// bufferSamples is 23 ms: small enough for a crunch to be on time, and large
// enough that the mixer seldom wakes.
const bufferSamples = 1024

// device is SDL_mixer. One goroutine uses it.
type device struct {
	isOpen bool
	bank   bank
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
	return nil
}

func (d *device) play(sound effect.Sound, volume int) {
	if !d.isOpen {
		return
	}
	if chunk := d.bank.next(sound); chunk != nil {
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
