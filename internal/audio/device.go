package audio

import (
	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/sfx"
	"snake/sounds"
)

// bufferSamples is 23 ms: small enough for a crunch to be on time, and large
// enough that the mixer seldom wakes.
const bufferSamples = 1024

// device is SDL_mixer. One goroutine uses it.
type device struct {
	isOpen   bool
	bank     bank
	headroom headroom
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
	d.headroom = make(headroom, len(sfx.Sounds())+1)
	mix.AllocateChannels(len(d.headroom))
	d.isOpen = true
	return nil
}

func (d *device) play(sound sfx.Sound, volume int) {
	if !d.isOpen {
		return
	}
	take := d.bank.next(sound)
	if take == nil {
		return
	}
	level := max(1, mix.MAX_VOLUME*volume*volume/(100*100)) // It is squared, because the ear hears ratios.
	take.chunk.Volume(level)
	d.headroom.makeRoom(channelOf(sound), voice{
		peak:      take.peak * float64(level) / mix.MAX_VOLUME,
		isClassic: sound == sfx.Crunch || sound == sfx.Beep,
	})
	_, _ = take.chunk.Play(channelOf(sound), 0) // The channel exists, so this cannot fail.
}

// channelOf gives each sound a mixer channel of its own. A sound that is played again therefore starts
// over. Copies on top of each other, as from a held key, would add up and clip.
func channelOf(sound sfx.Sound) int {
	if sound.IsBite() {
		return int(sfx.Bite)
	}
	return int(sound)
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
