package replay

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"snake/internal/match"
)

// fileV2 is version 2 as JSON. It holds the games that version 1 cannot: Arcade,
// feasts, and rounds in the wide arenas. It is frozen likewise.
type fileV2 struct {
	Version   int          `json:"version"`
	Mode      match.Mode   `json:"mode"`
	Speed     int          `json:"speed"`
	Seed      uint64       `json:"seed,string"`
	Started   string       `json:"started"`
	Board     string       `json:"board,omitempty"`
	Apples    int          `json:"apples,omitempty"`
	Twists    string       `json:"twists,omitempty"`
	Challenge bool         `json:"challenge,omitempty"`
	Day       string       `json:"day,omitempty"`
	Arena     match.Arena  `json:"arena,omitempty"`
	Seats     []match.Seat `json:"seats,omitempty"`
	Steps     int          `json:"steps"`
	Scores    []int        `json:"scores"`
	Turns     []string     `json:"turns"` // for each snake that is steered
	Check     string       `json:"check"`
}

func (f *fileV2) checksum() string {
	values := fmt.Appendln(nil, f.Version, f.Mode, f.Speed, f.Seed, f.Started, f.Board, f.Apples, f.Twists,
		f.Challenge, f.Day, f.Arena, f.Seats, f.Steps, f.Scores, f.Turns)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

func (f *fileV2) intact() bool { return strings.EqualFold(f.Check, f.checksum()) }

func (f *fileV2) fill(r *Replay) {
	*f = fileV2{
		Version: r.Version, Mode: r.Mode, Speed: r.Speed, Seed: r.Seed, Started: r.Started.Format(time.RFC3339Nano),
		Board: string(r.Variant.Board), Apples: r.Variant.Apples, Twists: match.FormatTwists(r.Variant.Twists),
		Challenge: r.Challenge, Day: r.Day, Arena: r.Arena, Seats: r.Seats,
		Steps: r.Steps, Scores: r.Scores, Turns: formatTurns(r.Turns, len(r.Scores)),
	}
	f.Check = f.checksum()
}

func (f *fileV2) replay() (r *Replay, err error) {
	r = &Replay{Steps: f.Steps, Scores: f.Scores}
	if r.Setup, err = f.setup(); err != nil {
		return nil, err
	}
	if f.Steps < 1 || f.Steps > MaxSteps {
		return nil, fmt.Errorf("%d steps, where 1 to %d are allowed", f.Steps, MaxSteps)
	}
	if len(f.Turns) != max(1, len(f.Seats)) {
		return nil, errors.New("there must be a list of turns for each snake")
	}
	r.Turns, err = parseTurns(f.Turns, f.Steps)
	return r, err
}

func (f *fileV2) setup() (s match.Setup, err error) {
	s = match.Setup{
		Mode: f.Mode, Version: f.Version, Speed: f.Speed, Seed: f.Seed,
		Challenge: f.Challenge, Day: f.Day, Arena: f.Arena, Seats: f.Seats,
	}
	if s.Started, err = time.Parse(time.RFC3339Nano, f.Started); err != nil {
		return s, fmt.Errorf("%.40q is not a date", f.Started)
	}
	if f.Mode.Kind().Needs == match.NeedsVariant {
		if s.Variant, err = match.ParseVariant(f.Board, f.Apples, f.Twists); err != nil {
			return s, err
		}
	}
	return s, s.Validate()
}
