package match

import "snake/internal/world"

// Mode is a kind of game, by the name it has in flags and files.
type Mode string

// Kind is all that makes a mode what it is.
type Kind struct {
	Mode    Mode
	Title   string
	Blurb   string
	Version int   // the version of the rules that introduced the mode
	Needs   Needs // what its Setup must give

	Endless bool // the game has no game over
	Grace   bool // a fatal step waits a moment for a turn that saves the snake
	Timed   bool // the players have one round, until the TimeLimit of their rules
	Team    bool // the snakes share one score, so nobody wins or loses

	Skin          Skin // how the blocks look colours the snakes
	ClassicSounds bool // the game has only the crunch and the beep, in every look
	Stopwatch     bool // the game shows the time played, and takes splits
	HasCode       bool // a challenge code names the game, and its result can be copied

	rules   func(s Setup, round int) world.Rules
	score   func(*world.Snake) int              // nil for a mode that has no score table
	figures func(*Match, ScoreContext) []string // words the score line
}

// Skin is a way to colour snakes.
type Skin uint8

// The skins.
const (
	PlainSkin   Skin = iota // one colour for the head and one for the body
	StripedSkin             // two colours that alternate from the head
	SeatSkin                // each seat has its own colour
)

// Needs is the part of a Setup that a mode's board is made from.
type Needs uint8

// The needs.
const (
	NeedsGrid    Needs = iota // Columns and Rows, as many as fill the window
	NeedsLevel                // a Level
	NeedsSeats                // Seats and an Arena, and perhaps Assisted
	NeedsVariant              // a Variant
)

// kindTable is the table of modes, in the order of the menu. It holds functions, so that
// looking one mode up, as happens at every step, need not make them all.
func kindTable() []func() Kind {
	return []func() Kind{
		classic,
		arcade,
		walls,
		mazes,
		versus,
		feast,
		together,
	}
}

// Kinds lists the modes, in the order of the menu.
func Kinds() (kinds []Kind) {
	for _, row := range kindTable() {
		kinds = append(kinds, row())
	}
	return kinds
}

// Modes lists the name of every mode.
func Modes() (modes []Mode) {
	for _, kind := range Kinds() {
		modes = append(modes, kind.Mode)
	}
	return modes
}

// Kind looks a mode up. An unknown mode, as from the file of a newer Snake, gets only a title.
func (m Mode) Kind() Kind {
	for _, row := range kindTable() {
		if kind := row(); kind.Mode == m {
			return kind
		}
	}
	return Kind{Mode: m, Title: string(m)}
}

// Ranked reports whether the mode has score tables.
func (k Kind) Ranked() bool { return k.score != nil }

// Playable reports whether the mode is in the table.
func (k Kind) Playable() bool { return k.rules != nil }
