package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// The range of speeds, in steps a second.
const (
	MinSpeed = 2
	MaxSpeed = 30
)

// The limits of a grid. The largest grid fills the largest window.
const (
	minSide  = 10
	maxCells = 2_000_000
)

// Setup is all that is decided before a game's first step.
type Setup struct {
	Mode Mode
	// Version is the version of the rules; see version.go. A new game leaves it 0.
	Version int
	Speed   int // steps a second
	// TurnBased games take a step for each key. Their Speed is used only to show their replay.
	TurnBased bool
	Seed      uint64
	Started   time.Time

	Columns  int
	Rows     int
	Level    *maze.Level
	Seats    []Seat // one for each snake; none for a person alone
	Assisted Assists
	Arena    Arena
	Variant  Variant

	// A challenge is an Arcade game whose speed and seed were given by a code or a
	// date, so playing it again keeps them.
	Challenge bool
	Day       string // as in 2026-12-25, if it is that day's game
	Friend    Friend // the score to beat, if the game came from somebody's result
}

// IsTurnBasedFor reports whether a new game is turn-based for a player with the given setting.
// Against a friend's score, the game is turn-based only if the friend's game was.
func (s Setup) IsTurnBasedFor(setting bool) bool {
	if s.Friend.Known {
		return s.TurnBased
	}
	return setting
}

// withDefaults fills in what a setup leaves open, and drops what its mode has no use for.
func (s Setup) withDefaults() Setup {
	needs := s.Mode.Kind().Needs
	s.TurnBased = s.TurnBased && needs != NeedsSeats
	if needs != NeedsSeats {
		s.Arena = ""
	}
	clear(s.Assisted[min(len(s.Seats), world.MaxSnakes):])
	if needs == NeedsVariant {
		s.Variant = cmp.Or(s.Variant, DefaultVariant())
		s.Seed %= ArcadeSeeds
		s.Columns = 0
		s.Rows = 0
	} else {
		s.Variant = Variant{}
		s.Challenge = false
		s.Day = ""
		s.Friend = Friend{}
	}
	s.Version = cmp.Or(s.Version, s.newGameVersion())
	return s
}

// Validate says why a setup from outside the program cannot be played.
func (s Setup) Validate() error {
	needs := s.Mode.Kind().Needs
	switch {
	case s.Speed < MinSpeed || s.Speed > MaxSpeed:
		return fmt.Errorf("a speed of %d, where %d to %d are allowed", s.Speed, MinSpeed, MaxSpeed)
	case !s.Mode.Kind().Playable():
		return fmt.Errorf("unknown mode %.20q", s.Mode)
	case s.Version != 0 && s.Version < s.oldestVersion():
		return fmt.Errorf("format %d has no such game", s.Version)
	case s.Arena != "" && (needs != NeedsSeats || !slices.Contains(Arenas(), s.Arena)):
		return fmt.Errorf("%s has no arena %.20q", s.Mode, s.Arena)
	case needs != NeedsVariant && (s.Variant != Variant{} || s.Challenge || s.Day != "" || s.Friend.Known):
		return errors.New("only arcade has boards, twists and challenges")
	case slices.Contains(s.Assisted[min(len(s.Seats), world.MaxSnakes):], true):
		return errors.New("only a seat can be assisted")
	case needs == NeedsSeats:
		return s.validateSeats()
	case len(s.Seats) > 0:
		return fmt.Errorf("%s has no seats", s.Mode)
	case needs == NeedsVariant:
		return s.validateArcade()
	case needs == NeedsLevel && s.Level == nil:
		return errors.New("there is no maze")
	case needs == NeedsGrid && (min(s.Columns, s.Rows) < minSide || s.Columns > maxCells/s.Rows):
		return fmt.Errorf("a board of %dx%d, where %dx%[3]d up to %d cells are allowed",
			s.Columns, s.Rows, minSide, maxCells)
	}
	return nil
}

func (s Setup) validateArcade() error {
	if s.Seed >= ArcadeSeeds {
		return fmt.Errorf("a seed of %d, where arcade has 0 to %d", s.Seed, ArcadeSeeds-1)
	}
	if _, err := time.Parse(time.DateOnly, s.Day); s.Day != "" && err != nil {
		return fmt.Errorf("%.20q is not a day", s.Day)
	}
	if s.Friend.Score < 0 {
		return fmt.Errorf("a friend's score of %d", s.Friend.Score)
	}
	return s.Variant.validate()
}

func (s Setup) validateSeats() error {
	unknown := func(seat Seat) bool { return !slices.Contains(VersusSeats(), seat) }
	if len(s.Seats) < 2 || len(s.Seats) > world.MaxSnakes || slices.ContainsFunc(s.Seats, unknown) {
		return fmt.Errorf("%s takes 2 to %d of the seats %v", s.Mode, world.MaxSnakes, VersusSeats())
	}
	return nil
}
