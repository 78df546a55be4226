package app

import (
	"runtime/debug"
	"sync"

	"snake/internal/app/input"
	"snake/internal/text/typeface"
)

// fontSearch looks for the system's fonts off the loop, and wakes the loop when it has found them.
type fontSearch struct {
	font *typeface.Font

	mu      sync.Mutex
	stopped bool
}

func newFontSearch(font *typeface.Font) *fontSearch {
	s := &fontSearch{font: font}
	font.SearchInBackground(func() {
		s.wakeLoop()
		debug.FreeOSMemory() // Reading fonts leaves megabytes of garbage.
	})
	return s
}

// start begins a search if a text has needed one.
func (s *fontSearch) start() { s.font.StartSearch() }

func (s *fontSearch) wakeLoop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stopped {
		input.Wake()
	}
}

// stop keeps a search that outlasts the loop from calling SDL.
func (s *fontSearch) stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopped = true
}

// useFoundFonts has everything laid out and drawn again once a search has ended.
func (a *app) useFoundFonts() {
	finished, err := a.fonts.font.FinishSearch()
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
