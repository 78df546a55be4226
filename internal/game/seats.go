package game

import (
	"slices"
	"strings"

	"snake/internal/control"
	"snake/internal/match"
)

// snakeOf is the snake that a device steers. A person with no human rival may use any.
func (p *play) snakeOf(device match.Seat) (snake int, ok bool) {
	people := slices.DeleteFunc(slices.Clone(p.Seats), match.Seat.IsBot)
	switch {
	case len(p.Seats) == 0:
		return 0, true
	case len(people) == 1:
		device = people[0]
	}
	snake = slices.Index(p.Seats, device)
	return snake, snake >= 0
}

// onlyBotsAreLeft reports whether there are people in the match, but none in the round.
func (p *play) onlyBotsAreLeft() (out bool) {
	for i, seat := range p.Seats {
		if !seat.IsBot() && p.World.Snake(i).Alive() {
			return false
		}
		out = out || !seat.IsBot()
	}
	return out
}

func (g *Game) seatName(seat match.Seat) string {
	if cluster := slices.Index(keyboardSeats(), seat); cluster >= 0 {
		return g.keyboard().ClusterName(control.Cluster(cluster))
	}
	name := strings.ToUpper(string(seat[:1])) + string(seat[1:])
	if seat.IsBot() {
		return name + " bot"
	}
	return strings.Replace(name, "Pad", "Pad ", 1)
}

// keyboardSeats is indexed by cluster.
func keyboardSeats() []match.Seat {
	return []match.Seat{match.Arrows, match.WASD, match.IJKL, match.Keypad}
}

// usable reports whether a seat's keys, if it has any, all steer for it.
func (g *Game) usable(seat match.Seat) bool {
	cluster := slices.Index(keyboardSeats(), seat)
	return cluster < 0 || g.keyboard().Whole(control.Cluster(cluster))
}
