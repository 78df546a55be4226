package devices

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/world"
)

// PadNumber is the number by which the game knows the pad of an input. Only the first four numbers have seats.
// A later pad that is pressed takes the number of one that is absent, or else of one that has no seat.
func (d *Devices) PadNumber(in control.Input, playing []match.Seat) int {
	number := d.numbers.Of(in.Pad)
	if in.Kind != control.PadPressed {
		return number
	}
	if number > world.MaxSnakes {
		if spare, found := d.spareNumber(playing); found {
			d.trade(number, spare)
			number = spare
		}
	}
	d.numbers.NoteUse(number)
	return number
}

// spareNumber finds a number that can have a seat, and that nobody needs.
func (d *Devices) spareNumber(playing []match.Seat) (number int, found bool) {
	seated := slices.Concat(playing, d.settings.LineUp.Seats())
	var unseated []int
	for pad := 1; pad <= world.MaxSnakes; pad++ {
		if _, connected := d.pads[pad]; !connected {
			return pad, true
		}
		if !slices.Contains(seated, match.PadSeat(pad)) {
			unseated = append(unseated, pad)
		}
	}
	if unseated == nil {
		return 0, false
	}
	return d.numbers.Idlest(unseated), true
}

// trade gives a pad a spare number. The pad that had the number, if there is one, gets the other in return.
func (d *Devices) trade(number, spare int) {
	d.numbers.Trade(number, spare)
	displaced, connected := d.pads[spare]
	d.pads[spare] = d.pads[number]
	delete(d.pads, number)
	if connected {
		d.pads[number] = displaced
	}
}
