// Package tour walks through every screen of the game, for the test that reads them and for the contact sheets.
// A new screen gets a stop in stops.go.
package tour

import (
	"testing"

	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
)

// Tour is one player's walk.
type Tour struct {
	Language    locale.Language
	IsVeteran   bool // the player has years of scores, and drawings of their own
	OnlyHistory bool // leaves out the legs that look the same to every player

	// Look is called at each stop, once for each of the Windows.
	Look func(p *gametest.Player, stop string, window Window)
}

// walker is a tour that is under way.
type walker struct {
	Tour
	*gametest.Player
	t    *testing.T
	font *typeface.Font // outlasts each game, because a search for fonts is slow
}

// Walk visits every stop, with a subtest for each leg.
func (tour Tour) Walk(t *testing.T) {
	font := typeface.New()
	for _, leg := range legs() {
		if leg.showsHistory || !tour.OnlyHistory {
			t.Run(leg.name, func(t *testing.T) { leg.walk(&walker{Tour: tour, t: t, font: font}) })
		}
	}
}

// launch starts the game afresh, on a computer of its own.
func (w *walker) launch(mode match.Mode, tweaks ...func(*game.Config)) {
	computer := gametest.NewComputer(w.t)
	if w.IsVeteran {
		writeDrawings(w.t, computer)
		tweaks = append(tweaks, withYearsOfScores)
	}
	w.launchOn(computer, mode, tweaks...)
}

func (w *walker) launchOn(computer *gametest.Computer, mode match.Mode, tweaks ...func(*game.Config)) {
	withFont := func(c *game.Config) { c.Font = w.font }
	w.Player = computer.Launch(w.t, mode, append(tweaks, withFont, gametest.Speaking(w.Language))...)
	if w.UI.Language != w.Language {
		w.t.Fatalf("the game fell back on %s: is there no font for %s?", w.UI.Language, w.Language)
	}
	w.Settle()
}

// choose presses the controls with some labels, which are given in English.
func (w *walker) choose(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		w.Choose(w.UI.T(label))
	}
}

// stop shows the screen in each window, and then puts back the window and the devices that the walk is made with.
func (w *walker) stop(name string) {
	view := w.UI.View
	devices := *w.UI.Devices
	fullscreen := w.Settings.Fullscreen
	for _, window := range Windows() {
		window.apply(w.Player)
		w.Look(w.Player, name, window)
		*w.UI.Devices = devices
		w.Settings.Fullscreen = fullscreen
	}
	setView(w.Player, view)
	w.Settle()
}
