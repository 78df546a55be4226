package lobby

import (
	"slices"

	"snake/internal/game/devices"
	"snake/internal/modes/match"
	"snake/internal/sfx"
	"snake/internal/world"
)

func (l *Lobby) players() devices.Players { return l.ui.Devices.Players() }

func (l *Lobby) setPlayers(players devices.Players) {
	l.settings.SetLineUp(match.LineUpOf(players.Seats()...), players.Assists())
	l.updatePreview()
}

// seatHostPad lets the pad that opened the lobby take over from a lone
// person, who is the same player come back with another device.
func (l *Lobby) seatHostPad() {
	players := l.players()
	place, alone := players.LonePerson()
	if alone && l.hostPad != 0 && l.ui.Devices.Usable(l.host) && players[place].Seat != l.host {
		players[place].Seat = l.host
		l.setPlayers(players)
	}
}

// join gives a person a seat, if there is room.
func (l *Lobby) join(seat match.Seat) {
	if !l.ui.Devices.Usable(seat) {
		return
	}
	if alwaysHosts(seat) {
		l.hostJoined = true
	}
	players := l.players()
	if players.Place(seat) >= 0 {
		l.keepSeat(seat)
		return
	}
	if place, found := l.unclaimedPlace(players); found && l.ui.Devices.Pad != 0 {
		players[place] = devices.Player{Seat: seat}
	} else {
		players = withNewcomer(players, seat)
	}
	if players.Place(seat) >= 0 {
		l.setPlayers(players)
		l.ui.PlaySound(sfx.Pip)
	}
}

// keepSeat saves a seat that Devices.Players has only guessed. The person would otherwise lose it at the first key.
func (l *Lobby) keepSeat(seat match.Seat) {
	if !slices.Contains(l.settings.LineUp[:], seat) {
		l.setPlayers(l.players())
	}
}

// unclaimedPlace finds a lone person who has only worked the menu. That may be a parent who does not mean to play.
func (l *Lobby) unclaimedPlace(players devices.Players) (place int, found bool) {
	place, alone := players.LonePerson()
	if !alone || l.hostJoined || l.settings.SeatsFromFlag {
		return 0, false
	}
	return place, alwaysHosts(players[place].Seat)
}

// leave takes a person's seat away. The last guest to go hands the seat to the host, so that the game has a person.
func (l *Lobby) leave(seat match.Seat) {
	players := l.players()
	place := players.Place(seat)
	if place < 0 {
		return
	}
	_, alone := players.LonePerson()
	if alone && l.ui.Devices.Usable(l.host) {
		players[place] = devices.Player{Seat: l.host}
	} else {
		players = without(players, place)
	}
	delete(l.headings, seat)
	l.setPlayers(players)
	l.ui.PlaySound(sfx.Tick)
}

// chooseSeat steps through who can take a place. An empty place goes first to the host who has chosen it.
func (l *Lobby) chooseSeat(place, by int) {
	players := l.players()
	chooser := l.ui.Devices.Seat
	if place >= len(players) && by > 0 && l.canJoin(chooser) {
		l.join(chooser)
		return
	}
	free := slices.DeleteFunc(devices.People(match.VersusSeats()), func(seat match.Seat) bool {
		return !l.canJoin(seat)
	})
	changed := withNextChoice(players, place, by, free)
	if place < len(changed) && alwaysHosts(changed[place].Seat) {
		l.hostJoined = true
	}
	l.setPlayers(changed)
}

// canJoin reports whether a device is there, and has no seat yet.
func (l *Lobby) canJoin(seat match.Seat) bool {
	return l.ui.Devices.IsAvailable(seat) && l.players().Place(seat) < 0
}

func (l *Lobby) hasEmptyPlace() bool { return len(l.players()) < world.MaxSnakes }

func (l *Lobby) setAssisted(place int, on bool) {
	players := l.players()
	players[place].Assisted = on
	l.setPlayers(players)
}
