package app

import (
	"runtime/debug"
	"time"

	"snake/internal/text/typeface"
)

// fontIdleTime is how long the system's fonts stay in memory, at least, after the last text that needed them.
const fontIdleTime = 30 * time.Second

// idleFonts gives back the memory of fonts that are no longer shown. A kiosk would otherwise keep them for ever.
type idleFonts struct{ lastCheck time.Time }

// drop must be called right after the game has drawn, so that every text in view has counted as a use.
func (i *idleFonts) drop(font *typeface.Font, now time.Time) {
	if now.Sub(i.lastCheck) < fontIdleTime {
		return
	}
	i.lastCheck = now
	if font.DropIdleFonts() {
		go debug.FreeOSMemory()
	}
}
