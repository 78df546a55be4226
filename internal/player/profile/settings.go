// Package profile holds what the game remembers of its player. Each change is made at once in memory, and goes to
// the disk as an effect.
package profile

import (
	"snake/internal/player/effect"
	"snake/internal/player/settings"
)

// Settings holds the settings in force: the saved ones, as changed by the flags.
type Settings struct {
	settings.Settings
	atStartup settings.Settings
	effects   *effect.Queue
}

// NewSettings wraps the settings that were loaded at startup.
func NewSettings(loaded settings.Settings, effects *effect.Queue) *Settings {
	return &Settings{Settings: loaded, atStartup: loaded, effects: effects}
}

// Change alters a setting, now and on disk.
func (s *Settings) Change(change func(*settings.Settings)) {
	change(&s.Settings)
	s.effects.Add(effect.SaveSettings{Change: change})
}

// SetMuted turns the sound off or on.
func (s *Settings) SetMuted(on bool) { s.Change(func(s *settings.Settings) { s.Muted = on }) }

// SetFullscreen asks for the whole screen or a window.
func (s *Settings) SetFullscreen(on bool) {
	if on != s.Fullscreen {
		s.Change(func(s *settings.Settings) { s.Fullscreen = on })
	}
}
