package input

import "snake/internal/control"

// Rumble shakes a pad for a moment, in place of any rumble that it has. The first pad is 1. It does
// nothing if the pad is not there or has no motors.
//
// SDL stops the motors only when the pads are next read, which Wait does every few milliseconds.
func (s *Source) Rumble(pad int, rumble control.Rumble) {
	if pad < 1 || pad > len(s.pads.slots) || s.pads.slots[pad-1].pad == nil {
		return
	}
	motors := [...]struct {
		heavy, light uint16
		milliseconds uint32
	}{
		control.LightRumble: {heavy: 0, light: 0x6000, milliseconds: 70},
		control.FirmRumble:  {heavy: 0xc000, light: 0x8000, milliseconds: 220},
	}[rumble]
	// The only error is that the pad cannot rumble.
	_ = s.pads.slots[pad-1].pad.controller.Rumble(motors.heavy, motors.light, motors.milliseconds)
}
