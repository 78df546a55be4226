package e2e

import (
	"strings"
	"testing"
	"time"

	"snake/internal/world"
	"snake/tools/rig"
)

func TestAHandheldIsPlayedByItsPadAlone(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t, 800, 480)
	pad := d.NewPad()
	p := d.Launch(append(pad.AtStart(), snake, "--fullscreen", "--turn-based", "--seed", "3")...)
	p.AwaitSize(800, 480)
	pad.Press(rig.Start)
	p.AwaitTitle("Home")
	pad.Press(rig.Down, rig.Right, rig.Right, rig.A) // Classic
	p.AwaitTitle("Size 1")
	pad.Press(rig.Right, rig.Down)
	p.AwaitTitle("Size 3")

	pad.Press(rig.Start, rig.Up, rig.Up, rig.A, rig.Down, rig.Down) // the pause menu, Settings, Volume
	pad.Hold(rig.Left)
	awaitFile(t, d, settingsFile, "volume = 0")
	pad.Release(rig.Left)
	pad.Press(rig.B, rig.Down, rig.A)
	p.AwaitTitle("Home")
	pad.Press(rig.Down, rig.A) // from Classic to Quit
	if p.ExitCode() != 0 {
		t.Error(p.Output())
	}
}

func TestAPadHoldsOffTheScreenSaverWhileNothingMoves(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	p := d.Launch(append(pad.AtStart(), snake, "--turn-based")...)
	pad.Press(rig.Right)
	p.AwaitTitle("Size 2")
	look := d.StartScreenSaver()
	rig.Until(t, "two seconds of thought", func() bool {
		blank, idle := look()
		if blank {
			t.Fatal("the screen went blank")
		}
		return idle > 2*time.Second
	})
}

func TestAPadSteersAndCanBePulledOut(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		pad := d.NewPad()
		p := d.Launch(append(pad.Env, r.command("--seed", seedFor(world.Classic(16, 16), farAside))...)...)
		pad.Plug()
		pad.Tilt(0, 9000) // within the dead zone
		pad.Tilt(0, 30000)
		p.AwaitTitle("Size 5")
		rig.Until(t, "the snake to bite itself", func() bool { // On a busy machine, a loop may come out too wide.
			pad.Press(rig.Up, rig.Left, rig.Down, rig.Right)
			return !strings.Contains(p.Title(), "Size 5")
		})
		p.AwaitTitle("Size 3")

		pad.Unplug()
		awaitPause(t, p, true)
		pad.Plug()
		pad.Press(rig.Y)
		awaitPause(t, p, false)

		pad.Press(rig.Start, rig.Up, rig.Up, rig.A, rig.Right) // Settings, Speed
		awaitFile(t, d, settingsFile, "speed = 8")
		pad.Press(rig.B, rig.Down, rig.A)
		p.AwaitTitle("Home")
	})
}

func TestArcadeStickAlone(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		stick := d.NewPads(rig.Model{Hats: 1, Buttons: 4, Product: 1})[0]
		p := d.Launch(append(stick.Env, r.command("--seed", seedFor(world.Classic(16, 16), farAside))...)...)
		stick.Plug()
		stick.Flick(rig.HatRight)
		p.AwaitTitle("Size 5")
		stick.Press(3)
		awaitPause(t, p, true)
	})
}

func TestDiagnoseListsPads(t *testing.T) {
	d := desktop(t)
	env := d.PluggedIn(rig.Gamepad(1, 0), rig.Model{Axes: 2, Buttons: 12, Product: 2}, rig.Model{Axes: 3, Product: 3})
	output := d.Run(append(env, snake, "--diagnose")...)
	for _, want := range []string{
		"Virtual Controller (gamepad)",
		"Virtual Joystick (plain joystick: hats 0, axes 2, buttons 12)",
		"Virtual Joystick (not used: hats 0, axes 3, buttons 0)",
	} {
		if !strings.Contains(output, want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}
}
