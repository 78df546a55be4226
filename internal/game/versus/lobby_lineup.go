package versus

import (
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/sfx"
	"snake/internal/view/kit"
	"snake/internal/world"
)

// nobody is the seat of an empty place.
const nobody match.Seat = ""

// seatHostPad lets the pad that opened the lobby take over from a lone person, who is the same player come back
// with another device.
func (l *Lobby) seatHostPad() {
	d := l.ui.Devices
	players := d.Players()
	if place, alone := players.LonePerson(); alone && l.hostPad != 0 && l.canJoin(d.Seat) {
		players[place].Seat = d.Seat
		d.SetPlayers(players)
	}
}

// canJoin reports whether a device is there, and has no seat yet.
func (l *Lobby) canJoin(seat match.Seat) bool {
	return l.ui.Devices.IsAvailable(seat) && l.ui.Devices.Players().Place(seat) < 0
}

func (l *Lobby) isFull() bool {
	return len(devices.People(l.ui.Devices.Players().Seats())) == world.MaxSnakes
}

// join gives a guest a seat. The guest replaces a bot if there are only two snakes, or already four.
func (l *Lobby) join(seat match.Seat) {
	d := l.ui.Devices
	players := d.Players()
	switch {
	case players.Place(seat) >= 0:
		if !slices.Contains(l.settings.LineUp[:], seat) {
			d.SetPlayers(players) // The seat was only a guess, and would be lost at the first key.
		}
	case l.isFull():
		l.turnedAway = true
		l.ui.PlaySound(sfx.Bump)
	case d.Usable(seat):
		d.SetPlayers(withNewcomer(players, seat))
		l.ui.PlaySound(sfx.Pip)
	}
}

func withNewcomer(players devices.Players, seat match.Seat) devices.Players {
	bot := slices.IndexFunc(players.Seats(), match.Seat.IsBot)
	if bot >= 0 && (len(players) == devices.LeastSeats || len(players) == world.MaxSnakes) {
		players[bot] = devices.Player{Seat: seat}
		return players
	}
	return append(players, devices.Player{Seat: seat})
}

func (l *Lobby) leave(seat match.Seat) {
	players := l.ui.Devices.Players()
	if place := players.Place(seat); place >= 0 {
		l.ui.Devices.SetPlayers(without(players, place))
		delete(l.headings, seat)
		l.ui.PlaySound(sfx.Cursor)
	}
}

// without empties a place. If that would leave too few, a bot takes the place, and the other snake keeps its colour.
func without(players devices.Players, place int) devices.Players {
	if len(players) > devices.LeastSeats {
		return slices.Delete(players, place, place+1)
	}
	players[place] = devices.Player{Seat: match.EasyBot}
	return players
}

// fillSeat gives the first empty place to the host who has chosen it, or to a bot if that host is seated.
func (l *Lobby) fillSeat() {
	d := l.ui.Devices
	newcomer := devices.Player{Seat: match.EasyBot}
	if l.canJoin(d.Seat) {
		newcomer.Seat = d.Seat
	}
	players := append(d.Players(), newcomer)
	d.SetPlayers(players)
	l.seatsPage.FocusOn(l.seatID(len(players) - 1))
	l.ui.PlaySound(sfx.Pip)
}

// changeSeat moves a place on through the bots, the free devices and nobody.
func (l *Lobby) changeSeat(place, by int) {
	players := l.ui.Devices.Players()
	present := players[place].Seat
	options := []match.Seat{match.EasyBot, match.MediumBot, match.HardBot}
	for _, seat := range devices.People(match.VersusSeats()) {
		if seat == present || l.canJoin(seat) {
			options = append(options, seat)
		}
	}
	if len(players) > devices.LeastSeats {
		options = append(options, nobody)
	}
	players[place].Seat = kit.Next(options, present, by)
	if players[place].Seat == nobody {
		players = without(players, place)
	}
	l.ui.Devices.SetPlayers(players)
}

func (l *Lobby) setAssisted(place int, on bool) {
	players := l.ui.Devices.Players()
	players[place].Assisted = on
	l.ui.Devices.SetPlayers(players)
}
