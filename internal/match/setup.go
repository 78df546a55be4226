package match

import (
	"time"

	"snake/internal/maze"
	"snake/internal/world"
)

// Mode is a kind of game, by the name it has in flags and files.
type Mode string

// The modes.
const (
	Classic Mode = "classic"
	Walls   Mode = "walls"
	Maze    Mode = "maze"
	Versus  Mode = "versus"
)

// Modes lists them all.
func Modes() []Mode { return []Mode{Classic, Walls, Maze, Versus} }

// Setup is all that is settled before a game's first step.
type Setup struct {
	Mode    Mode
	Speed   int // steps a second
	Seed    uint64
	Started time.Time

	Columns, Rows int         // Classic and Walls
	Level         *maze.Level // Maze
	Seats         []Seat      // one for each snake; none for a person alone
}

// newWorld makes the board of a round, counted from 0.
func (s Setup) newWorld(round int) *world.World {
	var rules world.Rules
	switch s.Mode {
	case Classic:
		rules = world.Classic(s.Columns, s.Rows)
	case Walls:
		rules = world.Walls(s.Columns, s.Rows)
	case Maze:
		rules = s.Level.Rules()
	case Versus:
		rules = world.Versus(len(s.Seats), int(s.Seed%3)+round)
	}
	return world.New(rules, s.Seed+uint64(round)<<32)
}
