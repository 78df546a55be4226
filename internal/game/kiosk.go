package game

import (
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// kiosk times the visits to a game that stands in a public place. Its zero value is no kiosk.
type kiosk struct {
	idle      time.Duration // the time without input that ends a visit
	lastInput time.Duration
	attract   screen.Screen // the bots' game, which is shown between visits
}

// VisitEnds tells when the visit will end if no input comes, on the clock that At sets.
func (g *Game) VisitEnds() (at time.Duration, visiting bool) {
	return g.kiosk.lastInput + g.kiosk.idle, g.ui.Kiosk && !g.betweenVisits()
}

func (g *Game) betweenVisits() bool { return g.screens.top() == g.kiosk.attract }

// kioskTakes keeps a visit going. It reports whether the input must have no other effect.
func (g *Game) kioskTakes(in control.Input) bool {
	switch in.Kind {
	case control.Closed, control.Dropped:
		return true
	case control.NoInput, control.PadFound, control.PadLost, control.FocusLost, control.LayoutChanged:
		return false // No visitor has done these.
	}
	if g.betweenVisits() {
		if isPress(in) {
			g.kiosk.lastInput = g.ui.Clock
			g.screens.Back()
		}
		return true
	}
	// A stuck key must not keep a visit going for ever.
	if !in.Key.Repeat && !in.Repeat {
		g.kiosk.lastInput = g.ui.Clock
	}
	return false
}

// isPress reports whether a key, a button or a finger has just gone down.
func isPress(in control.Input) bool {
	switch in.Kind {
	case control.KeyPressed, control.PadPressed:
		return !in.Key.Repeat && !in.Repeat
	case control.Pressed, control.RightClicked, control.Scrolled:
		return true
	}
	return false
}

// endIdleVisit forgets a visitor who has walked away, and lets the bots play over a fresh Home.
func (g *Game) endIdleVisit() {
	if at, visiting := g.VisitEnds(); !visiting || g.ui.Clock < at {
		return
	}
	r := g.screens
	// The visitor's game leaves first, so that a record in it is kept.
	r.Go(route.NewGame{Setup: match.Setup{Mode: match.Classic}})
	profile.EndVisit(g.settings, r.games.Records, r.games.SavedGames)
	r.games.ForgetTally()
	g.ui.UseLanguage(g.settings.Language)
	g.ui.Notices.Dismiss()
	g.pointer = newPointer()
	r.Open(r.newHome())
	g.kiosk.attract = r.games.Attract()
	r.Open(g.kiosk.attract)
}
