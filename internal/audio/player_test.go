package audio

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/internal/sfx"
	"snake/sounds"
	"snake/tools/rig"
)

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

func holdsATake(recording string, sound sfx.Sound) bool {
	pcm, _ := os.ReadFile(recording)
	for _, wav := range sounds.Takes(sound) {
		if bytes.Contains(pcm, wav[sounds.HeaderSize:]) {
			return true
		}
	}
	return false
}

func TestEverySoundIsPlayedWhole(t *testing.T) {
	d, recording := openRecorder(t)
	for _, sound := range sfx.Sounds() {
		if len(sounds.Takes(sound)) == 0 {
			t.Fatalf("sound %d has no recording: add it to the table in package sounds", sound)
		}
		d.play(sound, 100)
		awaitSound(t, recording, sound)
	}
}

func awaitSound(t *testing.T, recording string, sound sfx.Sound) {
	t.Helper()
	rig.Until(t, fmt.Sprint("sound ", sound), func() bool { return holdsATake(recording, sound) })
}

// A held key asks for a sound many times within its length.
func TestARepeatedSoundDoesNotPileUp(t *testing.T) {
	d, recording := openRecorder(t)
	for range 8 {
		d.play(sfx.Crunch, 100)
	}
	awaitSound(t, recording, sfx.Crunch) // Its samples are found only if nothing was added to them.
	for earlier := range 8 {
		d.play(sfx.BiteInStreak(earlier), 100)
	}
	awaitSound(t, recording, sfx.QuickBite5)
}

type silentConsole struct{}

func (silentConsole) Warn(string)             {}
func (silentConsole) SuppressStderr(f func()) { f() }

func TestAMenuSoundWaitsForTheDeviceToOpen(t *testing.T) {
	d, recording := openRecorder(t)
	d.close()
	s := speaker{out: silentConsole{}, removals: watchRemovals()}
	defer s.removals.stop()
	defer s.close()
	slowOpening := time.Now().Add(-2 * tooLate)
	s.handle(request{volume: 100, sound: sfx.Cursor, sent: slowOpening})
	awaitSound(t, recording, sfx.Cursor)
	if !(request{playing: true, sent: slowOpening}).isLate(time.Now()) {
		t.Error("a sound in a moving game would come as late")
	}
}

func TestTheDeviceOutlastsEverySound(t *testing.T) {
	for _, sound := range sfx.Sounds() {
		for _, wav := range sounds.Takes(sound) {
			length := time.Duration(len(wav)/2) * time.Second / sounds.Rate
			if length+tooLate > closeAfter {
				t.Errorf("sound %d lasts %v, and the device closes after %v", sound, length, closeAfter)
			}
		}
	}
}

func TestOnlyWhatIsPlayedIsLoaded(t *testing.T) {
	d, _ := openRecorder(t)
	d.play(sfx.Crunch, 100)
	if len(d.bank.loaded) != 1 {
		t.Errorf("%d sounds are loaded after one was played", len(d.bank.loaded))
	}
}

func TestNoBiteIsLikeTheLast(t *testing.T) {
	d, _ := openRecorder(t)
	last := d.bank.next(sfx.Bite)
	for range 50 {
		next := d.bank.next(sfx.Bite)
		if next == last {
			t.Fatal("the same take came twice running")
		}
		last = next
	}
}
