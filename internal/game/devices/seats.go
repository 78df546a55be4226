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

// IsPerson reports whether a person steers from a seat.
func IsPerson(seat match.Seat) bool { return !seat.IsBot() }

// People lists the seats that are not bots.
func People(seats []match.Seat) []match.Seat {
	return slices.DeleteFunc(slices.Clone(seats), match.Seat.IsBot)
}

// Usable reports whether a seat is a bot, a pad that is connected, or a cluster whose four keys all steer for it.
func (d *Devices) Usable(seat match.Seat) bool {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return d.Keyboard().Whole(control.Cluster(cluster))
	}
	for pad := range d.pads {
		if seat == match.PadSeat(pad) {
			return slices.Contains(match.VersusSeats(), seat)
		}
	}
	return seat.IsBot()
}

// LineUp is the saved line-up, as far as it can be played now. The saved one is
// left as it is, so that a pad which is plugged in late finds its place.
func (d *Devices) LineUp() []match.Seat {
	wanted := d.settings.LineUp.Seats()
	seats := slices.DeleteFunc(slices.Clone(wanted), func(seat match.Seat) bool { return !d.Usable(seat) })
	if len(People(seats)) == 0 && len(People(wanted)) > 0 {
		seats = slices.Insert(seats, 0, match.Arrows)
	}
	for len(seats) < LeastSeats {
		seats = append(seats, match.EasyBot)
	}
	return seats
}
