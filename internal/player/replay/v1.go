package replay

import (
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"snake/internal/modes/match"
)

// fileV1 is version 1 as JSON. Players have these files, so its fields and its
// checksum are frozen: anything new belongs to a new version.
type fileV1 struct {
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
func (f *fileV1) checksum() string {
	values := fmt.Appendln(nil, f.Version, f.Mode, f.Speed, f.Seed, f.Started,
		f.Columns, f.Rows, f.Maze, f.Seats, f.Steps, f.Scores, f.Turns)
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(values))
}

func (f *fileV1) intact() bool { return strings.EqualFold(f.Check, f.checksum()) }

func (f *fileV1) fill(r *Replay) {
	*f = fileV1{
		Version: r.Version, Mode: r.Mode, Speed: r.Speed, Seed: r.Seed, Started: r.Started.Format(time.RFC3339Nano),
		Columns: r.Columns, Rows: r.Rows, Seats: r.Seats, Steps: r.Steps, Scores: r.Scores,
		Turns: formatTurns(r.Turns, len(r.Scores)),
	}
	if r.Level != nil {
		f.Maze = r.Level.Lines()
	}
	f.Check = f.checksum()
}

func (f *fileV1) replay() (*Replay, error) {
	setup, err := f.setup()
	if err != nil {
		return nil, err
	}
	return assemble(setup, f.Steps, f.Scores, f.Turns)
}

func (f *fileV1) setup() (s match.Setup, err error) {
	s = match.Setup{Mode: f.Mode, Version: f.Version, Speed: f.Speed, Seed: f.Seed, Seats: f.Seats}
	if s.Started, err = time.Parse(time.RFC3339Nano, f.Started); err != nil {
		return s, fmt.Errorf("%.40q is not a date", f.Started)
	}
	return withBoard(s, f.Columns, f.Rows, f.Maze)
}
