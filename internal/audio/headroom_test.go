package audio

import (
	"os"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/mix"

	"snake/internal/sfx"
	"snake/sounds"
	"snake/tools/rig"
)

const allChannels = -1

// playTogether starts sounds at full volume, and holds them at their first sample.
func playTogether(d *device, pile ...sfx.Sound) {
	for _, sound := range pile {
		d.play(sound, 100)
		mix.Pause(allChannels)
	}
}

func TestAPileOfSoundsDoesNotClip(t *testing.T) {
	busyStep := []sfx.Sound{sfx.TurnEast, sfx.Escape, sfx.Thud, sfx.Bite, sfx.Bonus, sfx.Portal, sfx.Chime, sfx.Pip}
	reversed := sfx.Sounds()
	slices.Reverse(reversed)
	for name, pile := range map[string][]sfx.Sound{
		"a busy step":           busyStep,
		"every sound":           sfx.Sounds(),
		"every sound, reversed": reversed,
	} {
		t.Run(name, func(t *testing.T) {
			d, recording := openRecorder(t)
			playTogether(d, pile...)
			mix.Resume(allChannels)
			rig.Until(t, "silence", func() bool { return mix.Playing(allChannels) == 0 })
			d.close()
			pcm, err := os.ReadFile(recording)
			if err != nil {
				t.Fatal(err)
			}
			if peak := peakOf(append(make([]byte, sounds.HeaderSize), pcm...)); peak >= 1 || peak < 0.2 {
				t.Errorf("the recording peaks at %.2f", peak)
			}
		})
	}
}

func TestSoundsAreTurnedDownOnlyWhenTheyCouldClip(t *testing.T) {
	for name, pile := range map[string][]sfx.Sound{
		"Classic's two":     {sfx.Crunch, sfx.Beep},
		"a turn and a bite": {sfx.TurnNorth, sfx.Bite},
	} {
		t.Run(name, func(t *testing.T) {
			d, _ := openRecorder(t)
			playTogether(d, sfx.Sounds()...) // An earlier pile must leave no trace.
			mix.HaltChannel(allChannels)
			playTogether(d, pile...)
			for _, sound := range pile {
				if volume := mix.Volume(channelOf(sound), askOnly); volume != mix.MAX_VOLUME {
					t.Errorf("sound %d plays at %d", sound, volume)
				}
			}
		})
	}
}
