package devices

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// LeastSeats is the fewest players that Versus, Feast and Together take.
const LeastSeats = 2

// keyboardSeats is indexed by cluster.
func keyboardSeats() []match.Seat {
	return []match.Seat{match.Arrows, match.WASD, match.IJKL, match.Keypad}
}

// IsKeyboardSeat reports whether a seat is a cluster of keys.
func IsKeyboardSeat(seat match.Seat) bool { return slices.Contains(keyboardSeats(), seat) }

// IsPerson reports whether a person steers from a seat.
func IsPerson(seat match.Seat) bool { return !seat.IsBot() }

// People lists the seats that are not bots.
func People(seats []match.Seat) []match.Seat {
	return slices.DeleteFunc(slices.Clone(seats), match.Seat.IsBot)
}

// Usable reports whether a seat is a bot, a pad that is connected, a screen that has been
// touched, or a cluster whose four keys all steer for it.
func (d *Devices) Usable(seat match.Seat) bool {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return d.Keyboard().Whole(control.Cluster(cluster))
	}
	for pad := range d.pads {
		if seat == match.PadSeat(pad) {
			return slices.Contains(match.VersusSeats(), seat)
		}
	}
	return seat.IsBot() || seat == match.Touch && d.hasFinger
}

// Used reports whether the player has used any device yet.
func (d *Devices) Used() bool { return d.used }

// IsAvailable reports whether a seat is usable, and is not on a keyboard that seems to be missing.
func (d *Devices) IsAvailable(seat match.Seat) bool {
	if IsKeyboardSeat(seat) && d.keyboardSeemsMissing() {
		return false
	}
	return d.Usable(seat)
}

// keyboardSeemsMissing reports whether the player has used only pads and fingers, or is likely to.
func (d *Devices) keyboardSeemsMissing() bool {
	return !d.HasKeyboard() && (d.used || d.start.NoDesktop) && d.firstSeat != "" && !IsKeyboardSeat(d.firstSeat)
}

// SeatIn is the seat of a game that the device used last steers from. A lone person may steer
// by touch, or by any device if their own is missing, as in a game that was saved long ago.
func (d *Devices) SeatIn(seats []match.Seat) match.Seat {
	people := People(seats)
	if len(people) != 1 {
		return d.Seat
	}
	own := people[0]
	missing := !d.Usable(own) || IsKeyboardSeat(own) && !d.HasKeyboard()
	if missing || d.Seat == match.Touch {
		return own
	}
	return d.Seat
}
