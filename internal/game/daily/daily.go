// Package daily has the screens of games that people share: the calendar of daily
// games, the page of a pasted challenge, and the screen on which a code is entered.
package daily

import (
	"time"

	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/player/profile"
)

// Daily holds what the screens of this package need, and makes those screens.
type Daily struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Targets  *targets.Daily

	FirstWeekday time.Weekday
}
