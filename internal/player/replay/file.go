package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"snake/internal/modes/match"
	"snake/internal/modes/mazefile"
	"snake/internal/text/textfile"
)

// FileLimit is the size of the largest replay file.
const FileLimit = 16 * textfile.Megabyte

// Format writes a replay file, in the version that its game began under.
func (r *Replay) Format() ([]byte, error) { return encode(fileOf(r)) }

func encode[File any](f File) ([]byte, error) {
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
	f, err := decodeMatch(text)
	if err != nil {
		return nil, textfile.AdviseUTF8(err, text)
	}
	r, err := f.replay()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errImpossible, err)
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

func decodeMatch(text string) (*matchFile, error) {
	var f matchFile
	if err := decode(text, newestVersion, &f); err != nil {
		return nil, err
	}
	if f.leastVersion() > f.Version {
		return nil, fmt.Errorf("not a replay (it has a field that version %d lacks)", f.Version)
	}
	if !strings.EqualFold(f.Check, f.checksum()) {
		return nil, errDamaged
	}
	return &f, nil
}

func decode[File any](text string, newest int, into *File) error {
	// The version is read alone at first, because a newer file may have any shape.
	var header struct{ Version int }
	if err := json.Unmarshal([]byte(text), &header); err != nil {
		return fmt.Errorf("not a whole replay (%w)", err)
	}
	if err := textfile.CheckVersion(header.Version, newest); err != nil {
		return err
	}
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
