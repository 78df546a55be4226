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

// extraKey looks a key up among those that steer only in Versus.
func extraKey(key control.Key) (control.Action, match.Seat) {
	if key == control.KeyPad2 { // which has the arrow printed on it
		key = control.KeyPad5
	}
	for seat, keys := range map[match.Seat][]control.Key{
		match.IJKL:   {control.KeyI, control.KeyK, control.KeyJ, control.KeyL},
		match.Keypad: {control.KeyPad8, control.KeyPad5, control.KeyPad4, control.KeyPad6},
	} {
		if i := slices.Index(keys, key); i >= 0 {
			return control.Up + control.Action(i), seat
		}
	}
	return control.None, ""
}

func (g *Game) seatName(seat match.Seat) string {
	if slot := slices.Index(keyboardSeats(), seat); slot >= 0 && g.steeringKeys(slot) != steeringKeys(control.DefaultBindings(), slot) {
		return g.steeringKeys(slot)
	}
	name := strings.ToUpper(string(seat[:1])) + string(seat[1:])
	switch {
	case seat.IsBot():
		return name + " bot"
	case seat == match.WASD || seat == match.IJKL:
		return strings.ToUpper(name)
	}
	return strings.Replace(name, "Pad", "Pad ", 1)
}

// keyboardSeats are those of the bindings' slots.
func keyboardSeats() []match.Seat { return []match.Seat{match.Arrows, match.WASD} }

func (g *Game) steeringKeys(slot int) string { return steeringKeys(g.settings.Keys, slot) }

// steeringKeys names the four keys in one slot.
func steeringKeys(keys control.Bindings, slot int) string {
	var names []string
	for _, action := range []control.Action{control.Up, control.Left, control.Down, control.Right} {
		names = append(names, keys[action][slot].String())
	}
	return strings.Join(names, " ")
}
