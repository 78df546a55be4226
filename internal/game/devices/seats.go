package devices

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// LeastSeats is the smallest number of rivals.
const LeastSeats = 2

// keyboardSeats is indexed by cluster.
func keyboardSeats() []match.Seat {
	return []match.Seat{match.Arrows, match.WASD, match.IJKL, match.Keypad}
}

func isKeyboardSeat(seat match.Seat) bool { return slices.Contains(keyboardSeats(), seat) }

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

// LineUp is the saved line-up, as far as it can be played now. The saved one is
// left as it is, so that a pad which is plugged in late finds its place.
func (d *Devices) LineUp() []match.Seat {
	wanted := d.settings.LineUp.Seats()
	seats := slices.DeleteFunc(slices.Clone(wanted), func(seat match.Seat) bool { return !d.Usable(seat) })
	if len(People(seats)) == 0 && len(People(wanted)) > 0 {
		seats = slices.Insert(seats, 0, match.Arrows)
	}
	// A lone person without a keyboard is the same player, come back with another device.
	if len(People(seats)) == 1 && !d.HasKeyboard() && d.Usable(d.firstSeat) {
		place := slices.IndexFunc(seats, IsPerson)
		if isKeyboardSeat(seats[place]) {
			seats[place] = d.firstSeat
		}
	}
	for len(seats) < LeastSeats {
		seats = append(seats, match.EasyBot)
	}
	return seats
}

// SeatIn is the seat of a game that the device used last steers from. A lone person may steer
// by touch, or by any device if their own is missing, as in a game that was saved long ago.
func (d *Devices) SeatIn(seats []match.Seat) match.Seat {
	people := People(seats)
	if len(people) != 1 {
		return d.Seat
	}
	own := people[0]
	missing := !d.Usable(own) || isKeyboardSeat(own) && !d.HasKeyboard()
	if missing || d.Seat == match.Touch {
		return own
	}
	return d.Seat
}
