package game

import (
	"slices"

	"snake/internal/modes/match"
	"snake/internal/view/menu"
	"snake/internal/world"
)

const leastSeats = 2

func isPerson(seat match.Seat) bool { return !seat.IsBot() }

func people(seats []match.Seat) []match.Seat {
	return slices.DeleteFunc(slices.Clone(seats), match.Seat.IsBot)
}

// seats is the remembered line-up, as far as it can be played now. It is left
// as it is, so that a pad which is plugged in late finds its place.
func (s *shared) seats() []match.Seat {
	wanted := s.settings.LineUp.Seats()
	seats := slices.DeleteFunc(slices.Clone(wanted), func(seat match.Seat) bool { return !s.devices.usable(seat) })
	if len(people(seats)) == 0 && len(people(wanted)) > 0 {
		seats = slices.Insert(seats, 0, match.Arrows)
	}
	for len(seats) < leastSeats {
		seats = append(seats, match.EasyBot)
	}
	return seats
}

// joined is the seats with a newcomer, if there is room. A bot gives way if it
// only made up the number, or if all the places are taken.
func joined(seats []match.Seat, newcomer match.Seat) []match.Seat {
	bot := slices.IndexFunc(seats, match.Seat.IsBot)
	full := len(seats) == world.MaxSnakes
	switch {
	case bot >= 0 && (full || len(seats) == leastSeats):
		seats[bot] = newcomer
	case !full:
		seats = append(seats, newcomer)
	}
	return seats
}

// changed is the seats with one place moved on to the next that is free. The
// place after the last adds a seat, and Nobody takes one away.
func changed(seats []match.Seat, place, by int, d *devices) []match.Seat {
	lineUp := match.LineUpOf(seats...)
	options := []match.Seat{match.EasyBot, match.MediumBot, match.HardBot}
	for _, seat := range people(match.VersusSeats()) {
		if seat == lineUp[place] || d.usable(seat) && !slices.Contains(seats, seat) {
			options = append(options, seat)
		}
	}
	if len(seats) > leastSeats || place == len(seats) {
		options = append(options, "")
	}
	lineUp[place] = menu.Next(options, lineUp[place], by)
	return lineUp.Seats()
}
