package screen

import (
	"time"

	"snake/internal/game/devices"
	"snake/internal/game/looks"
	"snake/internal/game/words"
	"snake/internal/job"
	"snake/internal/player/store"
	"snake/internal/text/locale"
	"snake/internal/view/scene"
)

// UI is what every screen needs to show itself and to answer the player. It holds nothing about any game:
// a screen that needs the settings or the records is given those by its constructor.
type UI struct {
	*words.Words
	System
	Devices *devices.Devices
	Looks   *looks.Looks
	Store   *store.Store
	Jobs    *job.Runner
	Bots    Bots
	Nav     Navigator
	Notices Notices

	// Kiosk is set where strangers play. A screen then offers no way to quit, edit, delete or see a path.
	Kiosk bool

	View  scene.View
	Clock time.Duration    // the time since the start. It times animation, and has no say in the rules.
	Now   func() time.Time // the date and the time of day
}

// UseLanguage changes the language of every text, and warns if its catalogue cannot be read.
func (ui *UI) UseLanguage(language locale.Language) {
	if err := ui.SetLanguage(language); err != nil {
		ui.Notices.Add(err.Error())
	}
}
