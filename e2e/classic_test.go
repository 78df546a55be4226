package e2e

import (
	"image"
	"strings"
	"testing"

	"snake/tools/rig"
)

func TestClassicPlays(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), ahead)
		if p.Title() != "Snake - Size 1, High score 1" || p.Bounds().Size() != image.Pt(700, 700) {
			t.Errorf("opened as %q, %v", p.Title(), p.Bounds())
		}
		p.AwaitPixel(195, 195, lime)
		p.AwaitPixel(502, 195, crimson)
		p.AwaitPixel(350, 11, plate)

		p.Press("Right")
		p.AwaitTitle("Size 6, High score 6")
		p.Press("w", "a", "s") // a hook, into its own body
		p.AwaitTitle("Size 3, High score 6")
		quit(t, p)
		if p.Output() != "" {
			t.Errorf("printed %q", p.Output())
		}
	})
}

func TestPauseAndResume(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), farAside)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		for _, keys := range [][2]string{{"space", "space"}, {"p", "Right"}} {
			p.Press(keys[0])
			awaitPause(t, p, true)
			if picture := p.Picture(); rig.Count(picture, lawn) == 0 || rig.Count(picture, crimson) == 0 {
				t.Error("the pause hides the board")
			}
			p.Press(keys[1])
			awaitPause(t, p, false)
		}
	})
}

func TestKeysFollowTheLayout(t *testing.T) {
	d := desktop(t)
	d.Run("setxkbmap", "fr")
	p := launchClassic(d, farAside)
	p.Press("q") // where a US keyboard has A
	p.AwaitTitle("Size 5")
	quit(t, p)
}

func TestSameSeedSameApple(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		for range 2 {
			p := r.launchClassic(d, farAside)
			p.AwaitPixel(545, 545, crimson)
			quit(t, p)
		}
	})
}

func TestNoSoundDeviceGivesOneWarning(t *testing.T) {
	p := desktop(t).Launch("SDL_AUDIODRIVER=alsa", "AUDIODEV=no-such-card", snake)
	p.Press("Right")
	p.AwaitTitle("Size 5")
	quit(t, p)
	if output := p.Output(); strings.Count(output, "\n") != 1 || !strings.Contains(output, "no sound device") {
		t.Errorf("printed %q", output)
	}
}
