package app

import "runtime/debug"

// searchFontsInBackground keeps the search for the system's fonts off the loop.
func (a *app) searchFontsInBackground() {
	a.canvas.Font().SearchInBackground(func() {
		a.jobs.Post(a.useFoundFonts)
		debug.FreeOSMemory() // Reading fonts leaves megabytes of garbage.
	})
}

// useFoundFonts has everything laid out and drawn again once a search has ended.
func (a *app) useFoundFonts() {
	finished, err := a.canvas.Font().FinishSearch()
	if err != nil {
		a.console.Warn("cannot use the system's fonts: " + err.Error())
	}
	if finished {
		a.window.screen.Reset() // Its sprites lack the letters that had no font.
		a.game.FontsChanged()
		a.game.Resize(a.window.view())
		a.stale = true
	}
}
