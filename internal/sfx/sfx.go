// Package sfx names the sound effects. The game asks for them by these names, and audio plays them.
package sfx

import "snake/internal/world"

// Sound is one of the game's sounds.
type Sound uint8

// The sounds. In the blocks look, a step plays only the first two.
const (
	Crunch Sound = iota + 1 // a bite, always the same
	Beep                    // a hit

	Bite // the crunch, a little different each time
	Bonus
	Portal
	Thud
	Pip // a second of a countdown, or one of a timed game's last
	Go
	Yuck    // bad fruit
	Unlock  // a key
	Cheer   // a record, a medal, a cleared maze or a solved puzzle
	Fanfare // a won match, a full board or the end of the mazes
	Cursor  // the focus moves on a page
	Bump    // a move that is refused
	Escape  // a turn that comes just in time
	Chime   // a target that is passed
	Move    // a move in a puzzle
	Push    // a move that pushes a boulder
	Undo

	// These are quiet notes, in the order of world.Dirs. Turn chooses among them.
	TurnNorth
	TurnEast
	TurnSouth
	TurnWest

	// These are Bite with a note, each higher than the last. BiteInStreak chooses among them.
	QuickBite1
	QuickBite2
	QuickBite3
	QuickBite4
	QuickBite5

	soundsEnd
)

// Sounds lists every sound.
func Sounds() []Sound {
	var all []Sound
	for sound := Crunch; sound < soundsEnd; sound++ {
		all = append(all, sound)
	}
	return all
}

// Turn is the note of a turn in one of the four directions.
func Turn(dir world.Dir) Sound { return TurnNorth + Sound(dir-world.North) }

// BiteInStreak is the sound of a bite that quickly follows so many others. The pitch climbs for five bites.
func BiteInStreak(earlierBites int) Sound {
	if earlierBites <= 0 {
		return Bite
	}
	return QuickBite1 + Sound(min(earlierBites-1, int(QuickBite5-QuickBite1)))
}

// IsBite reports whether a sound is one that BiteInStreak gives.
func (s Sound) IsBite() bool { return s == Bite || QuickBite1 <= s && s <= QuickBite5 }
