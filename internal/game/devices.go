package game

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// devices is the keyboard and the pads, and which of them was used last.
type devices struct {
	*words
	settings *profile.Settings
	layout   *control.Layout
	seat     match.Seat          // of the keys or pad last used
	pad      int                 // the one last used, or 0 after a key
	pointing bool                // the mouse or a finger has been used since any key or pad
	typed    bool                // some key has been pressed
	touched  bool                // the screen has been touched
	plugged  map[match.Seat]bool // the pads that are there
}

// keyboardSeats is indexed by cluster.
func keyboardSeats() []match.Seat {
	return []match.Seat{match.Arrows, match.WASD, match.IJKL, match.Keypad}
}

func (d *devices) keyboard() *control.Keyboard {
	keyboard := control.NewKeyboard(d.settings.Keys, d.layout)
	return &keyboard
}

func (d *devices) useKeys(cluster control.Cluster) {
	d.pad, d.seat, d.typed = 0, keyboardSeats()[cluster], true
	d.pointing = false
}

// usePointer takes the first keys' seat.
func (d *devices) usePointer() {
	d.pad, d.seat, d.pointing = 0, match.Arrows, true
}

func (d *devices) usePad(pad int) {
	d.pad, d.seat = pad, match.PadSeat(pad)
	d.plugged[d.seat], d.pointing = true, false
}

// touchOnly reports whether the screen may be all that the player has.
func (d *devices) touchOnly() bool {
	return d.pointing && d.touched && !d.typed && len(d.plugged) == 0
}

// wording picks the words for the device in the player's hands. A finger needs none.
func (d *devices) wording(keyboard, pad string) string {
	switch {
	case d.touchOnly():
		return ""
	case d.pad != 0:
		return pad
	}
	return keyboard
}

func (d *devices) keyName(action control.Action) string {
	return d.keyWord(d.keyboard().Name(action, 0))
}

func (d *devices) confirmName() string { return d.wording(d.keyWord("Enter"), "A") }

func (d *devices) clusterName(c control.Cluster) string {
	return d.keyWord(d.keyboard().ClusterName(c))
}

// usable reports whether a seat is a bot, a pad that is there, or keys that all steer for it.
func (d *devices) usable(seat match.Seat) bool {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return d.keyboard().Whole(control.Cluster(cluster))
	}
	return seat.IsBot() || d.plugged[seat] && slices.Contains(match.VersusSeats(), seat)
}

func (d *devices) seatName(seat match.Seat) string {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return d.clusterName(control.Cluster(cluster))
	}
	if pad := slices.Index([]match.Seat{match.Pad1, match.Pad2, match.Pad3, match.Pad4}, seat); pad >= 0 {
		return d.F("Pad %d", pad+1)
	}
	return map[match.Seat]string{
		"": d.T("Nobody"), match.EasyBot: d.T("Easy bot"), match.MediumBot: d.T("Medium bot"), match.HardBot: d.T("Hard bot"),
	}[seat]
}
