package game

import (
	"slices"

	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/world"
)

// lineUp is the seats as last chosen. The third and fourth may be empty.
type lineUp [world.MaxSnakes]match.Seat

func (l *lineUp) seats() []match.Seat {
	return slices.DeleteFunc(slices.Clone(l[:]), func(s match.Seat) bool { return s == "" })
}

// change moves a place on to the next seat that nobody else has.
func (l *lineUp) change(place, by int, d *devices) {
	options := slices.DeleteFunc(match.VersusSeats(), func(s match.Seat) bool {
		taken := !s.IsBot() && s != l[place] && slices.Contains(l[:], s)
		return taken || !d.usable(s)
	})
	if place >= 2 && (place == len(l)-1 || l[place+1] == "") {
		options = append(options, "")
	}
	l[place] = menu.Next(options, l[place], by)
}

// vacateUnusable moves on those whose keys have since been bound to something else.
func (l *lineUp) vacateUnusable(d *devices) {
	for place, seat := range l {
		if !d.usable(seat) {
			l.change(place, 1, d)
		}
	}
}
