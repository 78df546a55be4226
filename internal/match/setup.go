package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"snake/internal/maze"
	"snake/internal/world"
)

// The range of speeds, in steps a second.
const (
	MinSpeed = 2
	MaxSpeed = 30
)

// The limits of a grid. The largest is that of the largest window.
const (
	minSide  = 10
	maxCells = 2_000_000
)

// Setup is all that is settled before a game's first step.
type Setup struct {
	Mode Mode
	// Version is that of the replay format, which stands for the rules too. A
	// game keeps the one it began under. Zero is a new game's.
	Version int
	Speed   int // steps a second
	Seed    uint64
	Started time.Time

	Columns, Rows int
	Level         *maze.Level
	Seats         []Seat // one for each snake; none for a person alone
}

// Validate says why a setup from outside the program cannot be played.
func (s Setup) Validate() error {
	needs := s.Mode.Kind().Needs
	switch {
	case s.Speed < MinSpeed || s.Speed > MaxSpeed:
		return fmt.Errorf("a speed of %d, where %d to %d are allowed", s.Speed, MinSpeed, MaxSpeed)
	case !s.Mode.Kind().Playable():
		return fmt.Errorf("unknown mode %.20q", s.Mode)
	case needs == NeedsSeats:
		return s.validateSeats()
	case len(s.Seats) > 0:
		return errors.New("only versus has seats")
	case needs == NeedsLevel && s.Level == nil:
		return errors.New("there is no maze")
	case needs == NeedsGrid && (min(s.Columns, s.Rows) < minSide || s.Columns > maxCells/s.Rows):
		return fmt.Errorf("a board of %dx%d, where %dx%[3]d up to %d cells are allowed", s.Columns, s.Rows, minSide, maxCells)
	}
	return nil
}

func (s Setup) validateSeats() error {
	unknown := func(seat Seat) bool { return !slices.Contains(VersusSeats(), seat) }
	if len(s.Seats) < 2 || len(s.Seats) > world.MaxSnakes || slices.ContainsFunc(s.Seats, unknown) {
		return fmt.Errorf("versus takes 2 to %d of the seats %v", world.MaxSnakes, VersusSeats())
	}
	return nil
}
