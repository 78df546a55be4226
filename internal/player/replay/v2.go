package replay

import (
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"snake/internal/modes/match"
)

// fileV2 is version 2 as JSON. It holds the games that version 1 cannot: Arcade,
// feasts, rounds in the wide arenas, and turn-based games. Its fields and
// its checksum are frozen too.
type fileV2 struct {
	Version   int          `json:"version"`
	Mode      match.Mode   `json:"mode"`
	Speed     int          `json:"speed"`
	Seed      uint64       `json:"seed,string"`
	Started   string       `json:"started"`
	TurnBased bool         `json:"turn_based,omitempty"`
	Columns   int          `json:"columns,omitempty"`
	Rows      int          `json:"rows,omitempty"`
	Maze      []string     `json:"maze,omitempty"`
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
	if f.TurnBased || f.Columns != 0 || f.Rows != 0 || f.Maze != nil {
		values = fmt.Appendln(values, f.TurnBased, f.Columns, f.Rows, f.Maze)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

func (f *fileV2) intact() bool { return strings.EqualFold(f.Check, f.checksum()) }

func (f *fileV2) fill(r *Replay) {
	*f = fileV2{
		Version: r.Version, Mode: r.Mode, Speed: r.Speed, Seed: r.Seed, Started: r.Started.Format(time.RFC3339Nano),
		TurnBased: r.TurnBased, Columns: r.Columns, Rows: r.Rows,
		Board: string(r.Variant.Board), Apples: r.Variant.Apples, Twists: match.FormatTwists(r.Variant.Twists),
		Challenge: r.Challenge, Day: r.Day, Arena: r.Arena, Seats: r.Seats,
		Steps: r.Steps, Scores: r.Scores, Turns: formatTurns(r.Turns, len(r.Scores)),
	}
	if r.Level != nil {
		f.Maze = r.Level.Lines()
	}
	f.Check = f.checksum()
}

func (f *fileV2) replay() (*Replay, error) {
	setup, err := f.setup()
	if err != nil {
		return nil, err
	}
	return assemble(setup, f.Steps, f.Scores, f.Turns)
}

func (f *fileV2) setup() (s match.Setup, err error) {
	s = match.Setup{
		Mode: f.Mode, Version: f.Version, Speed: f.Speed, TurnBased: f.TurnBased, Seed: f.Seed,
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
	return withBoard(s, f.Columns, f.Rows, f.Maze)
}
