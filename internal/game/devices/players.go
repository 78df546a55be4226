package devices

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// Player is a person or a bot in a game between players.
type Player struct {
	Seat     match.Seat
	Assisted bool
}

// Players is a line-up, in the order of the snakes' colours.
type Players []Player

// Seats lists who steers each snake.
func (p Players) Seats() (seats []match.Seat) {
	for _, player := range p {
		seats = append(seats, player.Seat)
	}
	return seats
}

// Assists tells which snakes are assisted.
func (p Players) Assists() (assists match.Assists) {
	for place, player := range p {
		assists[place] = player.Assisted
	}
	return assists
}

// Place is where a seat is in the line-up, or -1.
func (p Players) Place(seat match.Seat) int { return slices.Index(p.Seats(), seat) }

// LonePerson is the place of the only person. It reports false if there are several, or none.
func (p Players) LonePerson() (place int, found bool) {
	seats := p.Seats()
	return slices.IndexFunc(seats, IsPerson), len(People(seats)) == 1
}

// Players is the saved line-up, as far as it can be played now. The saved one is
// left as it is, so that a pad which is plugged in late finds its place.
func (d *Devices) Players() Players {
	var wanted Players
	for place, seat := range d.settings.LineUp.Seats() {
		wanted = append(wanted, Player{Seat: seat, Assisted: d.settings.Assisted[place]})
	}
	present := d.IsAvailable
	if d.settings.SeatsFromFlag {
		present = d.Usable // A player who names keys in a flag has a keyboard.
	}
	players := slices.DeleteFunc(slices.Clone(wanted), func(p Player) bool { return !present(p.Seat) })

	// If none of the people is here, whoever is here takes the place of the first.
	firstPerson := slices.IndexFunc(wanted.Seats(), IsPerson)
	if firstPerson >= 0 && len(People(players.Seats())) == 0 {
		standIn := Player{Seat: d.likeliestSeat(), Assisted: wanted[firstPerson].Assisted}
		players = slices.Insert(players, firstPerson, standIn)
	}
	// Until a key has been pressed, a lone person is more likely to pick up the pad.
	place, alone := players.LonePerson()
	if alone && IsKeyboardSeat(players[place].Seat) && !d.used && !d.settings.SeatsFromFlag && d.Usable(d.firstSeat) {
		players[place].Seat = d.firstSeat
	}
	for len(players) < LeastSeats {
		players = append(players, Player{Seat: match.EasyBot})
	}
	return players
}

// likeliestSeat guesses which device the player will use, from those that are connected or have been used.
func (d *Devices) likeliestSeat() match.Seat {
	if d.HasKeyboard() {
		return match.Arrows
	}
	for _, seat := range []match.Seat{d.firstSeat, match.PadSeat(d.firstPad()), match.Touch} {
		if d.Usable(seat) {
			return seat
		}
	}
	return match.Arrows
}

// SetPlayers changes the saved line-up.
func (d *Devices) SetPlayers(players Players) {
	d.settings.SetLineUp(match.LineUpOf(players.Seats()...), players.Assists())
}

// PadInHand is the pad that was used last, or 0, by the number that it was found with. That number never changes.
func (d *Devices) PadInHand() int { return d.numbers.FoundAs(d.Pad) }

// PresentNumber is the number that a pad has now, or 0 if it is unplugged.
func (d *Devices) PresentNumber(foundAs int) int {
	number := d.numbers.Of(foundAs)
	if _, connected := d.pads[number]; !connected {
		return 0
	}
	return number
}

// JoiningKeys names the upward key of each cluster that could still join a game. The first cluster works the pages.
func (d *Devices) JoiningKeys() (names []string) {
	for _, cluster := range []control.Cluster{control.SecondKeys, control.IJKL, control.Keypad} {
		if seat := keyboardSeats()[cluster]; d.IsAvailable(seat) && d.Players().Place(seat) < 0 {
			names = append(names, d.words.KeyWord(d.Keyboard().UpName(cluster)))
		}
	}
	return names
}
