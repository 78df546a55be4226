package audio

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/internal/player/effect"
	"snake/sounds"
)

const wavHeader = 44

// openRecorder opens a device that writes to a file, as fast as it can.
func openRecorder(t *testing.T) (d *device, recording string) {
	recording = filepath.Join(t.TempDir(), "sound.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", recording)
	t.Setenv("SDL_DISKAUDIODELAY", "1")
	d = &device{}
	if err := d.open(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.disconnect)
	return d, recording
}

func holdsATake(recording string, sound effect.Sound) bool {
	pcm, _ := os.ReadFile(recording)
	for _, wav := range sounds.Takes(sound) {
		if bytes.Contains(pcm, []byte(wav[wavHeader:])) {
			return true
		}
	}
	return false
}

func TestEverySoundIsPlayedWhole(t *testing.T) {
	d, recording := openRecorder(t)
	for sound := range effect.Fanfare {
		sound++ // the first is silence
		d.play(sound, 100)
		for deadline := time.Now().Add(20 * time.Second); !holdsATake(recording, sound); time.Sleep(5 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("sound %d never came", sound)
			}
		}
	}
}

func TestTheDeviceOutlastsEverySound(t *testing.T) {
	for sound := range effect.Fanfare + 1 {
		for _, wav := range sounds.Takes(sound) {
			length := time.Duration(len(wav)/2) * time.Second / sounds.Rate
			if length+tooLate > linger {
				t.Errorf("sound %d lasts %v, and the device closes after %v", sound, length, linger)
			}
		}
	}
}

func TestOnlyWhatIsPlayedIsLoaded(t *testing.T) {
	d, _ := openRecorder(t)
	d.play(effect.Crunch, 100)
	if len(d.bank.loaded) != 1 {
		t.Errorf("%d sounds are loaded after one was played", len(d.bank.loaded))
	}
}

func TestNoBiteIsLikeTheLast(t *testing.T) {
	d, _ := openRecorder(t)
	last := d.bank.next(effect.Bite)
	for range 50 {
		next := d.bank.next(effect.Bite)
		if next == last {
			t.Fatal("the same take came twice running")
		}
		last = next
	}
}
