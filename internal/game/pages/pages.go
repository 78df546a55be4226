// Package pages has the menus: the pause menu, the options of each game, the help and the settings.
package pages

import (
	"snake/internal/game/screen"
	"snake/internal/player/profile"
)

// Pages holds what the menus need, and makes them.
type Pages struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
}
