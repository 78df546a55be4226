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

// PadOf is the pad that steers a snake, by the number that it was found with, or 0 if no pad does.
// A game with no seats is steered by the device that was used last.
func (d *Devices) PadOf(snake int, seats []match.Seat) int {
	for pad := range d.pads {
		inHand := pad == d.Pad && (len(seats) == 0 || d.SeatIn(seats) == seats[snake])
		if inHand || len(seats) > 0 && seats[snake] == match.PadSeat(pad) {
			return d.numbers.FoundAs(pad)
		}
	}
	return 0
}
