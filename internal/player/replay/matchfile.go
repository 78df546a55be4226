package replay

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
)

// newestVersion is the latest version of a match's file.
const newestVersion = 3

// matchFile is the replay file of a match, in any version. docs/developers/files.md describes it. Players have
// these files, so the order of the fields and the checksums of the released versions are frozen.
type matchFile struct {
	Version     int          `json:"version"`
	Mode        match.Mode   `json:"mode"`
	Speed       int          `json:"speed"`
	Seed        uint64       `json:"seed,string"`
	Started     string       `json:"started"`
	TurnBased   bool         `json:"turn_based,omitempty"`
	Columns     int          `json:"columns,omitempty"`
	Rows        int          `json:"rows,omitempty"`
	Maze        []string     `json:"maze,omitempty"`
	Board       string       `json:"board,omitempty"`
	Apples      int          `json:"apples,omitempty"`
	Twists      string       `json:"twists,omitempty"`
	Challenge   bool         `json:"challenge,omitempty"`
	Day         string       `json:"day,omitempty"`
	Arena       match.Arena  `json:"arena,omitempty"`
	Seats       []match.Seat `json:"seats,omitempty"`
	Steps       int          `json:"steps"`
	Scores      []int        `json:"scores"`
	Turns       []string     `json:"turns"`              // for each snake that is steered
	Assisted    []bool       `json:"assisted,omitempty"` // for each seat
	FriendScore *int         `json:"friend_score,omitempty"`
	Check       string       `json:"check"`
}

// leastVersion returns the first version that has every field in use.
func (f *matchFile) leastVersion() int {
	switch {
	case f.Assisted != nil || f.FriendScore != nil:
		return 3
	case f.TurnBased || f.Board != "" || f.Apples != 0 || f.Twists != "" || f.Challenge || f.Day != "" || f.Arena != "":
		return 2
	}
	return 1
}

// checksum is of the values, so it survives a change of line ends or layout.
func (f *matchFile) checksum() string {
	values := fmt.Appendln(nil, f.Version, f.Mode, f.Speed, f.Seed, f.Started,
		f.Columns, f.Rows, f.Maze, f.Seats, f.Steps, f.Scores, f.Turns)
	if f.Version >= 2 {
		values = fmt.Appendln(nil, f.Version, f.Mode, f.Speed, f.Seed, f.Started, f.Board, f.Apples, f.Twists,
			f.Challenge, f.Day, f.Arena, f.Seats, f.Steps, f.Scores, f.Turns)
		if f.TurnBased || f.Columns != 0 || f.Rows != 0 || f.Maze != nil {
			values = fmt.Appendln(values, f.TurnBased, f.Columns, f.Rows, f.Maze)
		}
	}
	if f.Version >= 3 {
		values = fmt.Appendln(nil, checksumOf(values), f.Assisted, f.friend().Known, f.friend().Score)
	}
	return checksumOf(values)
}

func checksumOf(values []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values)) }

func (f *matchFile) friend() match.Friend {
	if f.FriendScore == nil {
		return match.Friend{}
	}
	return match.Friend{Known: true, Score: *f.FriendScore}
}

func fileOf(r *Replay) *matchFile {
	f := &matchFile{
		Version: r.Version, Mode: r.Mode, Speed: r.Speed, Seed: r.Seed, Started: r.Started.Format(time.RFC3339Nano),
		TurnBased: r.TurnBased, Columns: r.Columns, Rows: r.Rows,
		Board: string(r.Variant.Board), Apples: r.Variant.Apples, Twists: match.FormatTwists(r.Variant.Twists),
		Challenge: r.Challenge, Day: r.Day, Seats: r.Seats,
		Steps: r.Steps, Scores: r.Scores, Turns: formatTurns(r.Turns, len(r.Scores)),
	}
	if r.Version >= 2 { // Version 1 has only the square, and does not name it.
		f.Arena = r.Arena
	}
	if r.Level != nil {
		f.Maze = r.Level.Lines()
	}
	if r.Assisted.Any() {
		f.Assisted = r.Assisted[:len(r.Seats)]
	}
	if r.Friend.Known {
		f.FriendScore = &r.Friend.Score
	}
	f.Check = f.checksum()
	return f
}

func (f *matchFile) replay() (*Replay, error) {
	setup, err := f.setup()
	switch {
	case err != nil:
		return nil, err
	case f.Steps < 1 || f.Steps > MaxSteps:
		return nil, fmt.Errorf("%d steps, where 1 to %d are allowed", f.Steps, MaxSteps)
	case len(f.Turns) != max(1, len(f.Seats)):
		return nil, errors.New("there must be a list of turns for each snake")
	case len(f.Scores) != len(f.Turns):
		return nil, errors.New("there must be a score for each snake")
	}
	turns, err := parseTurns(f.Turns, f.Steps)
	return &Replay{Setup: setup, Turns: turns, Steps: f.Steps, Scores: f.Scores}, err
}

func (f *matchFile) setup() (s match.Setup, err error) {
	s = match.Setup{
		Mode: f.Mode, Version: f.Version, Speed: f.Speed, TurnBased: f.TurnBased, Seed: f.Seed,
		Challenge: f.Challenge, Day: f.Day, Arena: f.Arena, Seats: f.Seats, Friend: f.friend(),
	}
	if s.Started, err = time.Parse(time.RFC3339Nano, f.Started); err != nil {
		return s, fmt.Errorf("%.40q is not a date", f.Started)
	}
	if len(f.Assisted) > 0 && len(f.Assisted) != len(f.Seats) {
		return s, errors.New(`"assisted" must have a value for each seat`)
	}
	copy(s.Assisted[:], f.Assisted)
	switch f.Mode.Kind().Needs {
	case match.NeedsGrid:
		s.Columns = f.Columns
		s.Rows = f.Rows
	case match.NeedsLevel:
		if s.Level, err = maze.Parse([]byte(strings.Join(f.Maze, "\n")), ""); err != nil {
			return s, fmt.Errorf("in its maze, %w", err)
		}
	case match.NeedsVariant:
		if s.Variant, err = match.ParseVariant(f.Board, f.Apples, f.Twists); err != nil {
			return s, err
		}
	}
	return s, s.Validate()
}
