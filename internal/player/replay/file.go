package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/mazefile"
	"snake/internal/text/textfile"
)

// FileLimit is the size of the largest replay file.
const FileLimit = 16 * textfile.Megabyte

// file is one version of the format. docs/files.md describes them.
type file interface {
	fill(*Replay)
	intact() bool // its checksum matches
	replay() (*Replay, error)
}

// emptyFile is a file of that version, to be filled or decoded into.
func emptyFile(version int) (file, error) {
	versions := []file{&fileV1{}, &fileV2{}, &fileV3{}}
	if err := textfile.CheckVersion(version, len(versions)); err != nil {
		return nil, err
	}
	return versions[version-1], nil
}

// Format writes a replay file, in the version that its game began under.
func (r *Replay) Format() ([]byte, error) {
	f, err := emptyFile(r.Version)
	if err != nil {
		return nil, err
	}
	f.fill(r)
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
	r, err := Skim(data)
	if err != nil {
		return nil, err
	}
	m := r.Match()
	r.Eaten = m.Eaten()
	if err := r.verify(m); err != nil {
		return nil, err
	}
	return r, nil
}

// Skim reads and checks a file, but does not play it through. That is
// enough to compare games by, and cheap enough to do at every save.
func Skim(data []byte) (*Replay, error) {
	text := textfile.Decode(data)
	f, err := decode(text)
	if err != nil {
		return nil, textfile.AdviseUTF8(err, text)
	}
	r, err := f.replay()
	if err != nil {
		return nil, fmt.Errorf("not a possible game: %w", err)
	}
	return r, nil
}

// ModeOf is the mode of a replay file, found without playing it through, or "".
func ModeOf(data []byte) match.Mode {
	var header struct{ Mode match.Mode }
	_ = json.Unmarshal([]byte(textfile.Decode(data)), &header) // After an error the mode stays empty.
	return header.Mode
}

var errDamaged = errors.New("edited or damaged: its checksum does not match")

func decode(text string) (file, error) {
	version, err := versionOf(text)
	if err != nil {
		return nil, err
	}
	f, err := emptyFile(version)
	if err != nil {
		return nil, err
	}
	if err := decodeStrictly(text, f); err != nil {
		return nil, err
	}
	if !f.intact() {
		return nil, errDamaged
	}
	return f, nil
}

// versionOf reads the version alone, because a newer file may have any shape.
func versionOf(text string) (int, error) {
	var header struct{ Version int }
	if err := json.Unmarshal([]byte(text), &header); err != nil {
		return 0, fmt.Errorf("not a whole replay (%w)", err)
	}
	return header.Version, nil
}

func decodeStrictly[File any](text string, into File) error {
	// The longest list of a replay is the lines of its level.
	if err := textfile.CheckJSONLists(text, mazefile.MaxLines); err != nil {
		return fmt.Errorf("not a replay (%w)", err)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("not a replay (%w)", err)
	}
	return nil
}

// withBoard gives a setup the grid or the maze that its mode needs, and validates it.
func withBoard(s match.Setup, columns, rows int, drawing []string) (_ match.Setup, err error) {
	switch s.Mode.Kind().Needs {
	case match.NeedsGrid:
		s.Columns = columns
		s.Rows = rows
	case match.NeedsLevel:
		if s.Level, err = maze.Parse([]byte(strings.Join(drawing, "\n")), ""); err != nil {
			return s, fmt.Errorf("in its maze, %w", err)
		}
	}
	return s, s.Validate()
}

// assemble makes a replay of what every version holds alike.
func assemble(setup match.Setup, steps int, scores []int, turns []string) (r *Replay, err error) {
	if steps < 1 || steps > MaxSteps {
		return nil, fmt.Errorf("%d steps, where 1 to %d are allowed", steps, MaxSteps)
	}
	if len(turns) != max(1, len(setup.Seats)) {
		return nil, errors.New("there must be a list of turns for each snake")
	}
	if len(scores) != len(turns) {
		return nil, errors.New("there must be a score for each snake")
	}
	r = &Replay{Setup: setup, Steps: steps, Scores: scores}
	r.Turns, err = parseTurns(turns, steps)
	return r, err
}
