package profile

import (
	"snake/internal/modes/match"
	"snake/internal/player/settings"
)

// Settings holds the settings in force: the saved ones, as changed by the flags.
type Settings struct {
	settings.Settings
	// SeatsFromFlag says that the line-up was given for this run only, so no change to it is saved.
	SeatsFromFlag bool

	atStartup settings.Settings
	disk      Disk
}

// NewSettings wraps the settings that were loaded at startup.
func NewSettings(loaded settings.Settings, disk Disk) *Settings {
	return &Settings{Settings: loaded, atStartup: loaded, disk: disk}
}

// Change alters a setting, now and on disk.
func (s *Settings) Change(change func(*settings.Settings)) {
	change(&s.Settings)
	s.disk.ChangeSettings(change)
}

// SetLineUp changes who plays, and who is assisted.
func (s *Settings) SetLineUp(lineUp match.LineUp, assisted match.Assists) {
	change := func(s *settings.Settings) {
		s.LineUp = lineUp
		s.Assisted = assisted
	}
	switch {
	case s.SeatsFromFlag:
		change(&s.Settings)
	case lineUp != s.LineUp || assisted != s.Assisted:
		s.Change(change)
	}
}

// SetMuted turns the sound off or on.
func (s *Settings) SetMuted(on bool) { s.Change(func(s *settings.Settings) { s.Muted = on }) }

// SetFullscreen asks for the whole screen or a window.
func (s *Settings) SetFullscreen(on bool) {
	if on != s.Fullscreen {
		s.Change(func(s *settings.Settings) { s.Fullscreen = on })
	}
}

// AtStartup returns the settings as this run began, with those that the flags gave.
func (s *Settings) AtStartup() settings.Settings { return s.atStartup }
