package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"snake/internal/match"
	"snake/internal/maze"
	"snake/internal/settings"
	"snake/internal/textfile"
	"snake/internal/world"
)

const formatVersion = 1

// The limits of a replay. The largest board is that of the largest window.
const (
	FileLimit = 16 * textfile.Megabyte
	minSide   = 10
	maxCells  = 2_000_000
)

// file is a replay as JSON. docs/files.md describes it.
type file struct {
	Version int          `json:"version"`
	Mode    match.Mode   `json:"mode"`
	Speed   int          `json:"speed"`
	Seed    uint64       `json:"seed,string"`
	Started string       `json:"started"`
	Columns int          `json:"columns,omitempty"`
	Rows    int          `json:"rows,omitempty"`
	Maze    []string     `json:"maze,omitempty"`
	Seats   []match.Seat `json:"seats,omitempty"`
	Steps   int          `json:"steps"`
	Scores  []int        `json:"scores"`
	Turns   []string     `json:"turns"` // for each snake
	Check   string       `json:"check"`
}

// checksum is of the values, so it survives a change of line ends or layout.
func (f *file) checksum() string {
	values := fmt.Appendln(nil, f.Version, f.Mode, f.Speed, f.Seed, f.Started, f.Columns, f.Rows, f.Maze, f.Seats, f.Steps, f.Scores, f.Turns)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

// Format writes a replay file.
func Format(r *Replay) ([]byte, error) {
	f := file{
		Version: formatVersion, Mode: r.Mode, Speed: r.Speed, Seed: r.Seed, Started: r.Started.Format(time.RFC3339Nano),
		Columns: r.Columns, Rows: r.Rows, Seats: r.Seats, Steps: r.Steps, Scores: r.Scores,
		Turns: formatTurns(r.Turns, len(r.Scores)),
	}
	if r.Level != nil {
		f.Maze = r.Level.Lines()
	}
	f.Check = f.checksum()
	data, err := json.MarshalIndent(f, "", "\t")
	return append(data, '\n'), err
}

// Load reads a replay from a file.
func Load(path string) (r *Replay, err error) {
	err = textfile.Load(path, FileLimit, func(data []byte) (err error) {
		r, err = Parse(data)
		return err
	})
	return r, err
}

// Parse reads a replay, and plays it through to be sure of it.
func Parse(data []byte) (*Replay, error) {
	// The version is read alone first: a newer file may have any shape.
	text := textfile.Decode(data)
	var header struct{ Version int }
	if err := json.Unmarshal([]byte(text), &header); err != nil {
		return nil, fmt.Errorf("not a whole replay (%w)", err)
	}
	if err := textfile.CheckVersion(header.Version, formatVersion); err != nil {
		return nil, err
	}
	var f file
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return nil, fmt.Errorf("not a replay (%w)", err)
	}
	if !strings.EqualFold(f.Check, f.checksum()) {
		return nil, errors.New("edited or damaged: its checksum does not match")
	}
	r, err := f.replay()
	if err != nil {
		return nil, fmt.Errorf("not a possible game: %w", err)
	}
	return r, nil
}

func (f *file) replay() (r *Replay, err error) {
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
	if r.Turns, err = parseTurns(f.Turns, f.Steps); err != nil {
		return nil, err
	}
	return r, r.verify()
}

func (f *file) setup() (s match.Setup, err error) {
	s = match.Setup{Mode: f.Mode, Speed: f.Speed, Seed: f.Seed}
	if f.Speed < settings.MinSpeed || f.Speed > settings.MaxSpeed {
		return s, fmt.Errorf("a speed of %d, where %d to %d are allowed", f.Speed, settings.MinSpeed, settings.MaxSpeed)
	}
	if s.Started, err = time.Parse(time.RFC3339Nano, f.Started); err != nil {
		return s, fmt.Errorf("%.40q is not a date", f.Started)
	}
	if f.Mode != match.Versus && len(f.Seats) > 0 {
		return s, errors.New("only versus has seats")
	}
	switch f.Mode {
	case match.Classic, match.Walls:
		if s.Columns, s.Rows = f.Columns, f.Rows; min(s.Columns, s.Rows) < minSide || s.Columns > maxCells/s.Rows {
			err = fmt.Errorf("a board of %dx%d, where %dx%[3]d up to %d cells are allowed", s.Columns, s.Rows, minSide, maxCells)
		}
	case match.Maze:
		if s.Level, err = maze.Parse([]byte(strings.Join(f.Maze, "\n")), ""); err != nil {
			err = fmt.Errorf("in its maze, %w", err)
		}
	case match.Versus:
		unknown := func(seat match.Seat) bool { return !slices.Contains(match.VersusSeats(), seat) }
		if s.Seats = f.Seats; len(s.Seats) < 2 || len(s.Seats) > world.MaxSnakes || slices.ContainsFunc(s.Seats, unknown) {
			err = fmt.Errorf("versus takes 2 to %d of the seats %v", world.MaxSnakes, match.VersusSeats())
		}
	default:
		err = fmt.Errorf("unknown mode %.20q", f.Mode)
	}
	return s, err
}
