package match

import (
	"slices"

	"snake/internal/world"
)

// Mode is a kind of game, by the name it has in flags and files.
type Mode string

// Kind is all that makes a mode what it is.
type Kind struct {
	Mode         Mode
	Title, Blurb string
	Version      int   // of the replay format, which its new games begin under
	Needs        Needs // what its Setup must give
	Endless      bool  // a hit does not end it
	Grace        bool  // a fatal step waits a moment for a turn that saves it
	Timed        bool  // rivals play it once, against the clock, and not in rounds

	// Sketch is a telling little scene, of 5 rows of 7 characters:
	//
	//	.  floor    ~  floor, where the edges wrap    #  wall    1  portal
	//	N E S W  a head, by its heading    ^ > v <  body, pointing towards the head
	//	a  apple    $  bonus    w  warp fruit    x  bad fruit
	//	k  key      l  locked apple    o  stone    s  shed skin
	Sketch []string

	rules   func(s Setup, round int) world.Rules
	score   func(*world.Snake) int // nil for rivals, who have no score table
	figures func(*Match, Viewer) []string
}

// Needs is the part of a Setup that a mode's board is made from.
type Needs uint8

// The needs.
const (
	NeedsGrid    Needs = iota // Columns and Rows, as many as fill the window
	NeedsLevel                // a Level
	NeedsSeats                // Seats, for rivals, and an Arena
	NeedsVariant              // a Variant
)

// Kinds is the table of modes, in the order of the menu.
func Kinds() []Kind {
	return []Kind{
		classic(),
		arcade(),
		walls(),
		mazes(),
		versus(),
		feast(),
	}
}

// Modes names them all.
func Modes() (modes []Mode) {
	for _, kind := range Kinds() {
		modes = append(modes, kind.Mode)
	}
	return modes
}

// Kind looks a mode up. One that only a file knows has nothing but a title.
func (m Mode) Kind() Kind {
	kinds := Kinds()
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.Mode == m }); i >= 0 {
		return kinds[i]
	}
	return Kind{Mode: m, Title: string(m)}
}

// Ranked reports whether the mode has score tables.
func (k Kind) Ranked() bool { return k.score != nil }

// Playable reports whether the mode is in the table.
func (k Kind) Playable() bool { return k.rules != nil }
