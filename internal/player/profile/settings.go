// Package profile is what the game remembers of its player. Each change is
// made at once in memory, and goes to the disk as an effect.
package profile

import (
	"snake/internal/player/effect"
	"snake/internal/player/settings"
)

// Settings is those in force: the saved ones, with the flags laid over them.
type Settings struct {
	settings.Settings
	effects *effect.Queue
}

// NewSettings starts from those in force.
func NewSettings(s settings.Settings, effects *effect.Queue) *Settings { return &Settings{s, effects} }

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
