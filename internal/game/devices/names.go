package devices

import (
	"fmt"
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// KeyName is the name of the first key that is bound to an action.
func (d *Devices) KeyName(action control.Action) string {
	return d.words.KeyWord(d.Keyboard().Name(action, 0))
}

// ConfirmName is the name of the key or the button that chooses.
func (d *Devices) ConfirmName() string { return d.Name(control.Confirm) }

// MenuName is the name of the key or the button that opens the menu.
func (d *Devices) MenuName() string { return d.Name(control.Menu) }

// ClusterName is the name of a group of four steering keys.
func (d *Devices) ClusterName(cluster control.Cluster) string {
	return d.words.KeyWord(d.Keyboard().ClusterName(cluster))
}

// SeatName tells who or what steers from a seat.
func (d *Devices) SeatName(seat match.Seat) string {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return d.ClusterName(control.Cluster(cluster))
	}
	var pad int
	if _, err := fmt.Sscanf(string(seat), "pad%d", &pad); err == nil {
		return d.words.F("Pad %d", pad)
	}
	switch seat {
	case match.Touch:
		return d.words.C("seat", "Touch")
	case match.EasyBot:
		return d.words.T("Easy bot")
	case match.MediumBot:
		return d.words.T("Medium bot")
	case match.HardBot:
		return d.words.T("Hard bot")
	}
	return d.words.T("Nobody")
}

// StepNames names the two keys or buttons that step back and on, as in "LB, RB". It is empty if there are none.
func (d *Devices) StepNames() string {
	back, on := d.Name(control.StepBack), d.Name(control.StepOn)
	if back == "" || on == "" {
		return ""
	}
	return back + ", " + on
}
