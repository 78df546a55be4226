package effect

// Play starts a sound.
type Play struct{ Sound Sound }

// Sound is one of the game's sounds.
type Sound uint8

// The sounds. The blocks look has only the first two.
const (
	Crunch Sound = iota + 1 // a bite, always the same
	Beep                    // a hit

	Bite // the crunch, a little different each time
	Bonus
	Portal
	Thud
	Pip // a second of a countdown
	Go
	Yuck    // bad fruit
	Unlock  // a key
	Cheer   // a record, a cleared maze or a round
	Fanfare // a won match, a full board or the end of the mazes
)
