package lobby

import (
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// withNewcomer adds a seat, if there is room. A bot gives way if it only
// made up the number, or if all the places are taken.
func withNewcomer(seats []match.Seat, newcomer match.Seat) []match.Seat {
	bot := slices.IndexFunc(seats, match.Seat.IsBot)
	full := len(seats) == world.MaxSnakes
	switch {
	case bot >= 0 && (full || len(seats) == devices.LeastSeats):
		seats[bot] = newcomer
	case !full:
		seats = append(seats, newcomer)
	}
	return seats
}

// withNextChoice moves one place on to the next seat that is free. The place
// after the last one adds a seat, and Nobody takes a seat away.
func withNextChoice(seats []match.Seat, place, by int, d *devices.Devices) []match.Seat {
	lineUp := match.LineUpOf(seats...)
	options := []match.Seat{match.EasyBot, match.MediumBot, match.HardBot}
	for _, seat := range devices.People(match.VersusSeats()) {
		if seat == lineUp[place] || d.Usable(seat) && !slices.Contains(seats, seat) {
			options = append(options, seat)
		}
	}
	if len(seats) > devices.LeastSeats || place == len(seats) {
		options = append(options, "")
	}
	lineUp[place] = menu.Next(options, lineUp[place], by)
	return lineUp.Seats()
}
