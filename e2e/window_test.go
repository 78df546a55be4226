package e2e

import (
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"

	"snake/tools/rig"
)

func TestResizeResetsAndKeepsTheHighScore(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), ahead)
		p.Press("Right")
		p.AwaitTitle("Size 6")
		p.Resize(320, 240)
		p.AwaitTitle("Size 1, High score 6")
		p.AwaitPixel(109, 107, lime) // (4,4) of 13 x 10
	})
}

func TestMovingAndMinimisingOnlyPause(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), farAside)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		p.Run("xdotool", "windowmove", "--sync", p.ID(), "30", "30")
		p.Run("xdotool", "windowminimize", "--sync", p.ID())
		p.Run("xdotool", "windowactivate", "--sync", p.ID())
		p.AwaitPixel(545, 545, crimson)
		awaitPause(t, p, true)
		p.AwaitTitle("Size 5")
	})
}

func TestLosingFocusPauses(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		p := r.launchClassic(d, farAside)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		r.launch(d, "--size", "60x60")
		awaitPause(t, p, true)
	})
}

func TestFullScreenStartsANewGame(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), farAside)
		p.Press("Right")
		p.AwaitTitle("Size 5")
		p.Press("F11")
		p.AwaitSize(1280, 800)
		p.AwaitTitle("Size 1,")
		p.AwaitPixel(190, 188, lime)
		p.AwaitPixel(640, 11, plate)
	})
}

func TestStormOfResizes(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		p := r.launchClassic(desktop(t), farAside, "--size", "1x1")
		random := rand.New(rand.NewPCG(1, 2))
		side := func() int { return 1 + random.IntN(1<<random.IntN(11)) }
		for i := range 150 {
			p.Resize(side(), side())
			if i%10 == 0 {
				p.Press("Right", "Escape", "Escape")
			}
		}
		p.Resize(320, 240)
		p.AwaitPixel(109, 107, lime)
		quit(t, p)
	})
}

func TestSmallScreenGetsASmallerWindow(t *testing.T) {
	t.Parallel()
	p := rig.NewDesktop(t, 800, 480).Launch(snake)
	if bounds := p.Bounds(); bounds.Dx() != 700 || bounds.Max.Y > 480 || bounds.Dy() < 440 {
		t.Errorf("the window is %v", bounds)
	}
}

func TestDoubledScreen(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		t.Parallel()
		d := rig.NewDesktop(t, 1600, 1600)
		d.Run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t192")
		p := r.launchClassic(d, farAside)
		p.AwaitSize(1400, 1400)
		p.AwaitPixel(1090, 1090, crimson)
		quit(t, p)
		r.launchClassic(d, farAside, "--scale", "0.5").AwaitSize(350, 350)
	})
}

func TestEveryWayToQuit(t *testing.T) {
	for name, stop := range map[string]func(*rig.Program){
		"SIGINT":       func(p *rig.Program) { rig.Check(t, p.Process.Signal(syscall.SIGINT)) },
		"SIGTERM":      func(p *rig.Program) { rig.Check(t, p.Process.Signal(syscall.SIGTERM)) },
		"close button": (*rig.Program).ClickClose,
	} {
		t.Run(name, func(t *testing.T) {
			p := desktop(t).Launch(snake, "--fullscreen")
			stop(p)
			if p.ExitCode() != 0 || p.Output() != "" {
				t.Errorf("exit code %d, printed %q", p.ExitCode(), p.Output())
			}
		})
	}
}

func TestWindowHasTheIcon(t *testing.T) {
	p := desktop(t).Launch(snake)
	if size := p.Run("xprop", "-id", p.ID(), "32c", " $0 $1", "_NET_WM_ICON"); !strings.Contains(size, "64 64") {
		t.Errorf("its icon is %q", size)
	}
}

func TestFullScreenOnBareXWithOnlyItsAbstractSocket(t *testing.T) {
	t.Parallel()
	d := rig.NewBareDesktop(t, 640, 480)
	d.RemoveSocketFile()
	d.Launch(snake, "--fullscreen").AwaitSize(640, 480)
}
