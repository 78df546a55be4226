// Package settings is the player's preferences, and their TOML file.
package settings

import (
	"snake/internal/control"
	"snake/internal/scene"
)

// Settings is all that the menu can change.
type Settings struct {
	Speed      int
	Volume     int // 0 to 100
	Muted      bool
	Fullscreen bool
	Theme      string
	Keys       control.Bindings
}

// Default is the settings of a first run.
func Default() Settings {
	return Settings{Speed: 6, Volume: 80, Theme: scene.DefaultTheme().Name, Keys: control.DefaultBindings()}
}
