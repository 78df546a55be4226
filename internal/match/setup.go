package match

import (
	"time"

	"snake/internal/world"
)

// Mode is a kind of game, by the name it has in flags and files.
type Mode string

// The modes.
const (
	Classic Mode = "classic"
	Walls   Mode = "walls"
)

// Modes lists them all.
func Modes() []Mode { return []Mode{Classic, Walls} }

// Setup is all that is settled before a game's first step.
type Setup struct {
	Mode          Mode
	Speed         int // steps a second
	Seed          uint64
	Columns, Rows int
	Started       time.Time
}

func (s Setup) rules() world.Rules {
	if s.Mode == Walls {
		return world.Walls(s.Columns, s.Rows)
	}
	return world.Classic(s.Columns, s.Rows)
}
