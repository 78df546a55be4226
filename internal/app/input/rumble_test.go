package input

import (
	"testing"

	"snake/internal/control"
	"snake/tools/rig"
)

// rumbleFor has printPads rumble a pad lightly for A, and firmly for B. It tries a pad that has gone too.
func rumbleFor(source *Source, in control.Input) {
	switch {
	case in.Kind == control.PadLost:
		source.Rumble(in.Pad, control.FirmRumble)
	case in.Action == control.Confirm:
		source.Rumble(in.Pad, control.LightRumble)
	case in.Action == control.Back:
		source.Rumble(in.Pad, control.FirmRumble)
	}
}

func TestARumbleStopsWhileTheLoopWaits(t *testing.T) {
	d := desktop(t)
	pads := d.NewPads(rig.Gamepad(1, 0), rig.Gamepad(2, 0))
	expect := listen(t, d, "x11", append(pads[0].Env, rig.PrintMotors)...)
	pads[0].Plug()
	pads[1].Plug()
	pads[1].Hold(rig.A)
	expect("+1 +2 2:Confirm motors2:0,6000 motors2:0,0")
	pads[1].Release(rig.A)
	pads[0].Hold(rig.B)
	expect("1:Back motors1:c000,8000 motors1:0,0")
	pads[0].Unplug()
	pads[0].Plug()
	expect("-1 +1")
}

func TestNoSuchPadRumbles(t *testing.T) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Error(fault)
		}
	}()
	source := Source{pads: pads{slots: slots{{}}}}
	for pad := range 3 {
		source.Rumble(pad, control.LightRumble)
	}
}
