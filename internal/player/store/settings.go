package store

import (
	"fmt"

	"snake/internal/player/settings"
	"snake/internal/text/textfile"
)

const (
	settingsLimit = textfile.Megabyte
	mostWarnings  = 12
)

// Settings reads the settings, or gives the defaults.
func (s *Store) Settings() settings.Settings {
	loaded, path := settings.Default(), s.dirs.Settings()
	s.load(path, settingsLimit, func(data []byte) (err error) {
		var warnings []string
		loaded, warnings, err = settings.Parse(data)
		if extra := len(warnings) - mostWarnings; extra > 0 {
			warnings = append(warnings[:mostWarnings], fmt.Sprintf("and %d more faults", extra))
		}
		for _, warning := range warnings {
			s.notify(path + ": " + warning)
		}
		return err
	})
	return loaded
}

// ChangeSettings makes one change to the file and leaves the rest as it is, so
// a flag's value is never saved by the way.
func (s *Store) ChangeSettings(change func(*settings.Settings)) {
	s.later(s.dirs.Config, func() error { return s.reviseSettings(change) })
}

func (s *Store) reviseSettings(change func(*settings.Settings)) error {
	return s.revise(s.dirs.Settings(), settingsLimit, func(old []byte) ([]byte, bool, error) {
		current, _, _ := settings.Parse(old) // the defaults, if it is unusable
		change(&current)
		if edited, ok := settings.Edit(old, current); ok && len(old) > 0 {
			return edited, true, nil
		}
		next := settings.Format(current)
		if _, warnings, err := settings.Parse(next); err != nil || len(warnings) > 0 {
			return nil, false, fmt.Errorf("%s would hold a setting that cannot be read", s.dirs.Settings())
		}
		return next, len(old) == 0, nil
	})
}
