package scores

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"snake/internal/modes/trial"
	"snake/internal/text/textfile"
)

// FileLimit is the size of the largest scores file.
const FileLimit = 16 * textfile.Megabyte

// maxEntries is more entries than the game can write within FileLimit.
const maxEntries = 200_000

// formatVersion is the newest version of the file. Each version only adds fields, so all are read alike.
const formatVersion = 3

// maxIndentedEntries is the most entries that are written with a line for each field. A longer file has a line
// for each entry, which takes a third less room.
const maxIndentedEntries = 1000

// file is the scores as JSON.
type file struct {
	Version int `json:"version"`
	Scores
	MedalNames map[string]string `json:"daily_medals,omitempty"`
}

// Parse reads a scores file.
func Parse(data []byte) (Scores, error) {
	text := textfile.Decode(data)
	saved, err := parse(text)
	return saved, textfile.AdviseUTF8(err, text)
}

func parse(text string) (Scores, error) {
	var f file
	err := textfile.CheckJSONLists(text, maxEntries)
	if err == nil {
		err = json.Unmarshal([]byte(text), &f)
	}
	// A newer file may have any shape. Unmarshal skips what does not fit, and still reads the version.
	if err == nil || f.Version > formatVersion {
		err = textfile.CheckVersion(f.Version, formatVersion)
	} else {
		err = fmt.Errorf("damaged (%w)", err)
	}
	if err != nil {
		return Scores{}, err
	}
	if err := cmp.Or(f.readMedals(), f.Validate()); err != nil {
		return Scores{}, fmt.Errorf("damaged (%w)", err)
	}
	f.tidyClearedMazes()
	f.index() // Build it now, so that the first look-up in a game does not wait.
	return f.Scores, nil
}

func (f *file) readMedals() error {
	medals := []trial.Medal{trial.Bronze, trial.Silver, trial.Gold}
	for day, name := range f.MedalNames {
		i := slices.IndexFunc(medals, func(medal trial.Medal) bool { return strings.EqualFold(medal.String(), name) })
		if i < 0 {
			return fmt.Errorf("the medal of %.20q is not bronze, silver or gold", day)
		}
		f.PutDailyMedal(day, medals[i])
	}
	return nil
}

// Validate says why the scores could not be read back from a file.
func (s *Scores) Validate() error {
	if s.MazesCleared < 0 {
		return errors.New("mazes_cleared is negative")
	}
	for i, entry := range s.Entries {
		if entry.Mode == "" || min(entry.Speed, entry.Score, entry.Columns, entry.Rows) < 1 {
			return fmt.Errorf("entry %d lacks a mode, speed, score or size", i+1)
		}
		if slices.Min(entry.Splits[:]) < 0 || entry.Players < 0 || entry.Time < 0 {
			return fmt.Errorf("entry %d has a negative split or number of players", i+1)
		}
	}
	for day := range s.DailyMedals {
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			return fmt.Errorf("the day of a medal is %.20q, which is not a date such as 2026-12-25", day)
		}
	}
	for checksum, solve := range s.Puzzles {
		if solve.Moves < 1 {
			return fmt.Errorf("the puzzle %.20q lacks its moves", checksum)
		}
	}
	return nil
}

// Format writes a scores file. If that would pass FileLimit, the oldest daily games keep only their best entry.
func Format(s Scores) ([]byte, error) {
	data, err := encode(s)
	if err != nil || len(data) <= FileLimit {
		return data, err
	}
	// A tenth more than is needed goes, so that there is room for a long time.
	excess := len(data) - FileLimit*9/10
	bytesPerEntry := len(data) / max(1, len(s.Entries))
	s.Entries = s.withoutOldRunnersUp(excess / bytesPerEntry)
	return encode(s)
}

// withoutOldRunnersUp returns the entries without up to count of those that were not their day's best.
// The oldest go first.
func (s *Scores) withoutOldRunnersUp(count int) []Entry {
	var kept, runnersUp []Entry
	for _, entry := range s.Entries {
		if entry.Day != "" && bestFirst(entry, s.Best(entry.Table)) > 0 {
			runnersUp = append(runnersUp, entry)
		} else {
			kept = append(kept, entry)
		}
	}
	slices.SortFunc(runnersUp, func(a, b Entry) int { return a.Date.Compare(b.Date) })
	return append(kept, runnersUp[min(count, len(runnersUp)):]...)
}

func encode(s Scores) ([]byte, error) {
	f := file{Version: formatVersion, Scores: s, MedalNames: map[string]string{}}
	for day, medal := range s.DailyMedals {
		f.MedalNames[day] = medal.String()
	}
	if len(s.Entries) <= maxIndentedEntries {
		data, err := json.MarshalIndent(f, "", "\t")
		return append(data, '\n'), err
	}
	data, err := json.Marshal(f)
	// No name can hold this text, because a quote inside a JSON string is escaped.
	const entryStart = `{"mode":`
	data = bytes.ReplaceAll(data, []byte(entryStart), []byte("\n"+entryStart))
	return append(data, '\n'), err
}
