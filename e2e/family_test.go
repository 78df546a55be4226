package e2e

import (
	"testing"
	"time"

	"snake/tools/rig"
)

// The family has three pads, and nobody ever touches a key or the mouse.
func TestAFamilyPlaysWithPadsAlone(t *testing.T) {
	d := desktop(t)
	pads := d.NewPads(rig.Gamepad(1, 1), rig.Gamepad(1, 2), rig.Gamepad(1, 3))
	parent, younger, older := pads[0], pads[1], pads[2]
	p := d.Launch(append(parent.Env, snake, "--mode", "versus", "--fullscreen", "--speed", "30", "--seed", "1")...)
	p.AwaitSize(1280, 800)
	for _, pad := range pads {
		pad.Plug()
	}

	parent.Press(rig.A)
	younger.Press(rig.A, rig.A, rig.Start, rig.B, rig.B, rig.Down, rig.A)
	older.Press(rig.Y)
	awaitFile(t, d, settingsFile, `seats = ["pad1", "pad2", "pad3"]`)

	parent.Press(rig.Up, rig.Left, rig.A) // Blue's Assist
	awaitFile(t, d, settingsFile, "assisted = [2]")
	parent.Press(rig.Start)

	// Nobody steers, so only the assisted snake survives a round.
	p.AwaitTitle("Wins 0 : 1 : 0")
	older.Unplug()
	hasCard := func() bool { return rig.Count(p.Picture(), lawnCard) > 20_000 }
	rig.Until(t, "the card that names the pad", hasCard)
	parent.Press(rig.A, rig.Up)
	older.Plug()
	rig.Until(t, "the card to go", func() bool { return !hasCard() })
	older.Press(rig.A)
	p.AwaitTitle("Wins 0 : 3 : 0")

	time.Sleep(2 * time.Second)              // A result takes input only from a pad that has rested.
	parent.Press(rig.Down, rig.Right, rig.A) // Change players
	p.AwaitTitle("Snake - Versus")
	awaitFile(t, d, replays+"last.replay", `"arena": "meadow"`)
	older.Press(rig.B)
	awaitFile(t, d, settingsFile, `seats = ["pad1", "pad2"]`)
	parent.Press(rig.Up, rig.Up, rig.A)                       // Together
	parent.Press(rig.Up, rig.Left, rig.A, rig.Down, rig.Down) // the options, Speed
	for range 8 {
		parent.Press(rig.Left)
	}
	awaitFile(t, d, settingsFile, "versus_speed = 2")
	parent.Press(rig.B, rig.Start)
	p.AwaitTitle("Score 0")
}
