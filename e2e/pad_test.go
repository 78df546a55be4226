package e2e

import (
	"testing"

	"snake/internal/rig"
	"snake/internal/world"
)

func TestPadAlone(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	p := d.Launch(append(pad.Env, snake, "--seed", seedFor(world.Classic(16, 16), farAside))...)
	pad.Plug()
	pad.Tilt(0, 9000) // within the dead zone
	pad.Tilt(0, 30000)
	p.AwaitTitle("Size 5")
	pad.Press(rig.Up, rig.Left, rig.Down)
	p.AwaitTitle("Size 3")

	pad.Unplug()
	awaitPause(t, p, true)
	pad.Plug()
	pad.Press(rig.Y)
	awaitPause(t, p, false)

	pad.Press(rig.Start, rig.Up, rig.Up, rig.A, rig.Right) // Settings, Speed
	awaitFile(t, d, settingsFile, "speed = 7")
	pad.Press(rig.B, rig.Down, rig.A) // Quit
	if p.ExitCode() != 0 {
		t.Error(p.Output())
	}
}
