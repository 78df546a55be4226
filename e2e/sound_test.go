package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snake/internal/sfx"
	"snake/internal/world"
	"snake/sounds"
	"snake/tools/rig"
)

// launchRecording starts Classic with its sound going to a file.
func launchRecording(d *rig.Desktop, flags ...string) (p *rig.Program, recording string) {
	recording = filepath.Join(d.Home, "sound.raw")
	seed := seedFor(world.Classic(16, 16), ahead)
	words := []string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + recording, snake, "--seed", seed}
	return d.Launch(append(words, flags...)...), recording
}

func decode(pcm []byte) []float64 {
	samples := make([]float64, len(pcm)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(pcm[2*i:])))
	}
	return samples
}

// heard reports whether a recording holds the first 0.1 s of a sound, at any volume.
func heard(recording string, sound sfx.Sound) bool {
	const mixerBuffer = 1024
	pcm, _ := os.ReadFile(recording)
	got, want := decode(pcm), decode(sounds.Takes(sound)[0][sounds.HeaderSize:])[:sounds.Rate/10]
	for ; len(got) >= len(want); got = got[mixerBuffer:] { // sounds start with a buffer
		var both, gotOnly, wantOnly float64
		for i, w := range want {
			both, gotOnly, wantOnly = both+got[i]*w, gotOnly+got[i]*got[i], wantOnly+w*w
		}
		if both > 0.95*math.Sqrt(gotOnly*wantOnly) {
			return true
		}
	}
	return false
}

func TestCrunchAndBeep(t *testing.T) {
	p, recording := launchRecording(desktop(t))
	p.Press("Right")
	rig.Until(t, "the crunch", func() bool { return heard(recording, sfx.Crunch) })
	if heard(recording, sfx.Beep) {
		t.Error("a beep before any hit")
	}
	p.Press("Up", "Left", "Down")
	rig.Until(t, "the beep", func() bool { return heard(recording, sfx.Beep) })
}

func TestMute(t *testing.T) {
	p, recording := launchRecording(desktop(t), "--mute")
	p.Press("Right")
	p.AwaitTitle("Size 6")
	if _, err := os.Stat(recording); err == nil {
		t.Error("a muted game opened the sound device")
	}
	p.Press("m", "Up", "Left", "Down")
	rig.Until(t, "the beep", func() bool { return heard(recording, sfx.Beep) })
}

func TestDeviceIsClosedWhenSilent(t *testing.T) {
	p, recording := launchRecording(desktop(t))
	awaitDevice := func(open bool) {
		t.Helper()
		rig.Until(t, "the sound device", func() bool { return slices.Contains(p.OpenFiles(), recording) == open })
	}
	p.Press("Right")
	awaitDevice(true)
	for _, key := range []string{"m", "space"} {
		p.Press(key)
		awaitDevice(false)
		p.Press(key)
		awaitDevice(true)
	}
}
