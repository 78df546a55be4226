package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/tools/rig"
)

func TestWindowManagerSwitchesFullScreen(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d)
		manage := func(change string) { p.Run("wmctrl", "-i", "-r", p.ID(), "-b", change+",fullscreen") }
		awaitFullScreen := func() {
			t.Helper()
			p.AwaitSize(1280, 800)
			p.AwaitPixel(640, 11, plate)
			awaitFile(t, d, settingsFile, "fullscreen = true")
		}
		awaitWindow := func() {
			t.Helper()
			p.AwaitSize(700, 700)
			p.AwaitPixel(350, 11, plate)
			awaitFile(t, d, settingsFile, "fullscreen = false")
		}

		manage("add")
		awaitFullScreen()
		p.Press("F11")
		awaitWindow()
		p.Press("F11")
		awaitFullScreen()
		manage("remove")
		awaitWindow()
		p.Press("F11")
		awaitFullScreen()
	})
}

// SDL 2 leaves full screen for as long as a window is minimised.
func TestMinimisingIsNoSwitchOfFullScreen(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launch(d, "--fullscreen")
		p.AwaitSize(1280, 800)
		p.AwaitPixel(640, 11, plate)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		p.Run("xdotool", "windowminimize", "--sync", p.ID())
		p.Run("xdotool", "windowactivate", "--sync", p.ID())
		awaitPause(t, p, true)
		p.AwaitSize(1280, 800)
		quit(t, p)
		saved, _ := os.ReadFile(filepath.Join(d.Home, settingsFile))
		if strings.Contains(string(saved), "fullscreen = true") {
			t.Error("a flag for one run was saved")
		}
	})
}

func TestScreenSaverWaitsOnlyForPlay(t *testing.T) {
	d := desktop(t)
	p := launchClassic(d, farAside)
	p.Press("Right")
	p.AwaitTitle("Size 5")
	look := d.StartScreenSaver()
	rig.Until(t, "two seconds of play", func() bool {
		blank, idle := look()
		if blank {
			t.Fatal("the screen went blank during play")
		}
		return idle > 2*time.Second
	})
	p.Press("space")
	rig.Until(t, "the screen saver", func() bool {
		blank, _ := look()
		return blank
	})
}
