package store

import (
	"cmp"
	"errors"
	"fmt"

	"snake/internal/player/settings"
	"snake/internal/text/textfile"
)

const (
	settingsLimit = textfile.Megabyte
	maxWarnings   = 12
)

// Settings reads the settings, or gives the defaults.
func (s *Store) Settings() settings.Settings {
	loaded := settings.Default()
	var warnings []string
	s.load(s.dirs.Settings(), settingsLimit, func(data []byte) (err error) {
		loaded, warnings, err = settings.Parse(data)
		return err
	})
	if len(warnings) > maxWarnings {
		warnings = append(warnings[:maxWarnings], fmt.Sprintf("and %d more faults", len(warnings)-maxWarnings))
	}
	for _, warning := range warnings {
		s.notify(s.dirs.Settings() + ": " + warning)
	}
	return loaded
}

// ChangeSettings makes one change to the file and leaves the rest as it is. So a flag's value is never saved.
func (s *Store) ChangeSettings(edit func(*settings.Settings)) {
	s.submit(s.dirs.Settings(), &settingsChange{edits: []func(*settings.Settings){edit}}, nil)
}

type settingsChange struct{ edits []func(*settings.Settings) }

func (c *settingsChange) write(s *Store) error {
	return locked(s.dirs.Config, func() error { return s.revise(s.dirs.Settings(), settingsLimit, c.revise) })
}

func (c *settingsChange) revise(old []byte) (next []byte, lossless bool, err error) {
	current, _, _ := settings.Parse(old) // the defaults, if the file is unusable
	for _, edit := range c.edits {
		edit(&current)
	}
	edited, ok := settings.Edit(old, current)
	if ok && len(old) > 0 {
		return edited, !textfile.LosesText(old), nil
	}
	next = settings.Format(current)
	_, warnings, err := settings.Parse(next)
	if len(warnings) > 0 {
		err = cmp.Or(err, errors.New(warnings[0]))
	}
	return next, len(old) == 0, err
}

func (c *settingsChange) merge(next change) bool {
	later, isSettings := next.(*settingsChange)
	if isSettings {
		c.edits = append(c.edits, later.edits...)
	}
	return isSettings
}
