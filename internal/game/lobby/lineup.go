package lobby

import (
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
	"snake/internal/world"
)

// nobody is the seat of an empty place.
const nobody match.Seat = ""

// withNewcomer adds a person, if there is room. The person replaces a bot if there are
// only two players, or if all the places are taken.
func withNewcomer(players devices.Players, seat match.Seat) devices.Players {
	newcomer := devices.Player{Seat: seat}
	bot := slices.IndexFunc(players.Seats(), match.Seat.IsBot)
	full := len(players) == world.MaxSnakes
	switch {
	case bot >= 0 && (full || len(players) == devices.LeastSeats):
		players[bot] = newcomer
	case !full:
		players = append(players, newcomer)
	}
	return players
}

// without empties a place. If that would leave too few, a bot takes the place, and the other snake keeps its colour.
func without(players devices.Players, place int) devices.Players {
	if len(players) > devices.LeastSeats {
		return slices.Delete(players, place, place+1)
	}
	players[place] = devices.Player{Seat: match.EasyBot}
	return players
}

// withNextChoice moves one place on to the next of the bots and the free people.
// Choosing for an empty place adds a player, and the choice "nobody" removes one.
func withNextChoice(players devices.Players, place, by int, free []match.Seat) devices.Players {
	if place >= len(players) {
		place = len(players)
		players = append(players, devices.Player{Seat: nobody})
	}
	present := players[place].Seat
	options := []match.Seat{match.EasyBot, match.MediumBot, match.HardBot}
	for _, seat := range devices.People(match.VersusSeats()) {
		if seat == present || slices.Contains(free, seat) {
			options = append(options, seat)
		}
	}
	if len(players) > devices.LeastSeats {
		options = append(options, nobody)
	}
	players[place].Seat = menu.Next(options, present, by)
	if players[place].Seat == nobody {
		return without(players, place)
	}
	return players
}
