package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/modes/bot"
	"snake/internal/world"
)

// Seat is who steers a snake, by the name it has in files.
type Seat string

// The seats.
const (
	Arrows Seat = "arrows" // or whatever keys have been bound in their place
	WASD   Seat = "wasd"   // or the second keys that have been bound
	IJKL   Seat = "ijkl"
	Keypad Seat = "keypad"
	Pad1   Seat = "pad1"
	Pad2   Seat = "pad2"
	Pad3   Seat = "pad3"
	Pad4   Seat = "pad4"
	Touch  Seat = "touch"

	EasyBot   Seat = "easy"
	MediumBot Seat = "medium"
	HardBot   Seat = "hard"
	FillerBot Seat = "filler" // plays Walls alone
)

// VersusSeats lists all that can play in Versus.
func VersusSeats() []Seat {
	return []Seat{Arrows, WASD, IJKL, Keypad, Pad1, Pad2, Pad3, Pad4, Touch, EasyBot, MediumBot, HardBot}
}

// PadSeat is the seat of a gamepad, counted from 1.
func PadSeat(pad int) Seat { return Seat("pad" + strconv.Itoa(pad)) }

// IsBot reports whether no person sits there.
func (s Seat) IsBot() bool { return slices.Contains([]Seat{EasyBot, MediumBot, HardBot, FillerBot}, s) }

// newBot makes the bot that plays a seat. It returns nil for a person.
func (s Seat) newBot(board *world.Board, random world.Random) bot.Bot {
	switch s {
	case EasyBot:
		return &bot.Easy{Random: random}
	case MediumBot:
		return &bot.Medium{Random: random}
	case HardBot:
		return &bot.Hard{Random: random}
	case FillerBot:
		return bot.NewFiller(board)
	}
	return nil
}

// SnakeOf is the snake that a seat steers. A game for one has no seats, and takes any.
func (m *Match) SnakeOf(seat Seat) (snake int, ok bool) {
	if len(m.Seats) == 0 {
		return 0, true
	}
	snake = slices.Index(m.Seats, seat)
	return snake, snake >= 0
}

// OnlyBotsAreLeft reports whether there are people in the match, but none in the round.
func (m *Match) OnlyBotsAreLeft() bool {
	people := 0
	for i, seat := range m.Seats {
		if seat.IsBot() {
			continue
		}
		if m.World.Snake(i).Alive() || m.kind.Timed {
			return false
		}
		people++
	}
	return people > 0
}

// IsTeamOfBots reports whether the game is for a team, and no person is in it.
func (m *Match) IsTeamOfBots() bool { return m.kind.Team && !m.HasPerson() }

// HasPerson reports whether any of the seats is a person's.
func (m *Match) HasPerson() bool {
	return slices.ContainsFunc(m.Seats, func(seat Seat) bool { return !seat.IsBot() })
}

// ParseSeats reads a line-up such as "arrows,wasd,easy".
func ParseSeats(text string) (seats []Seat, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		seat, err := parseName("seat", word, VersusSeats())
		if err != nil {
			return nil, err
		}
		if !seat.IsBot() && slices.Contains(seats, seat) {
			return nil, fmt.Errorf("%s cannot steer two snakes", seat)
		}
		seats = append(seats, seat)
	}
	if len(seats) < 2 || len(seats) > world.MaxSnakes {
		return nil, fmt.Errorf("there must be 2 to %d seats, not %d", world.MaxSnakes, len(seats))
	}
	return seats, nil
}

// Assists says, by seat, whose snake waits where it would have crashed.
type Assists [world.MaxSnakes]bool

// Any reports whether any seat is assisted.
func (a Assists) Any() bool { return a != Assists{} }

// LineUp is the seats of a match as a value that can be compared. Empty places come last.
type LineUp [world.MaxSnakes]Seat

// LineUpOf makes a line-up of the given seats.
func LineUpOf(seats ...Seat) (l LineUp) {
	copy(l[:], seats)
	return l
}

// Seats lists the seats that are taken.
func (l LineUp) Seats() []Seat {
	return slices.DeleteFunc(l[:], func(s Seat) bool { return s == "" })
}
