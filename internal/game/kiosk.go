package game

import (
	"strconv"
	"time"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/player/profile"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// kiosk times the visits to a game that stands in a public place. Its zero value is no kiosk.
type kiosk struct {
	idle      time.Duration // the time without input that ends a visit
	lastInput time.Duration
	attract   screen.Screen // the bots' game, which is shown between visits
}

// warningSeconds is how long a kiosk counts down before it ends a visit. A puzzle is played by sitting still.
const warningSeconds = 10

// secondsLeft is how long the visit lasts if no input comes, rounded up.
func (g *Game) secondsLeft() int {
	return int((g.kiosk.lastInput + g.kiosk.idle - g.ui.Clock + time.Second - 1) / time.Second)
}

// countedSeconds is the length of the countdown, which takes no more than half of a short wait.
func (k kiosk) countedSeconds() int { return min(warningSeconds, int(k.idle/time.Second)/2) }

// VisitDeadline tells when the game next needs an Update if no input comes, on the clock that At sets:
// for a second of the countdown, or for the end of the visit.
func (g *Game) VisitDeadline() (at time.Duration, visiting bool) {
	next := max(0, min(g.secondsLeft()-1, g.kiosk.countedSeconds()))
	return g.kiosk.lastInput + g.kiosk.idle - time.Duration(next)*time.Second, g.isVisit()
}

func (g *Game) isVisit() bool { return g.ui.Kiosk && !g.betweenVisits() }

func (g *Game) isCountingDown() bool {
	return g.isVisit() && g.secondsLeft() <= g.kiosk.countedSeconds()
}

// drawCountdown asks whether the visitor is still there.
func (g *Game) drawCountdown(c *scene.Canvas) {
	if !g.isCountingDown() {
		return
	}
	ui := g.ui
	advice := ui.T("Press any button to go on.")
	if ui.Devices.TouchOnly() {
		advice = ui.T("Touch to go on.")
	}
	seconds := kit.Text{Words: strconv.Itoa(g.secondsLeft()), Size: kit.Huge, Ink: kit.Accent, Align: kit.Centre}
	card := kit.Page{Title: ui.T("Still there?"), Body: kit.Column(seconds, kit.Note(advice))}
	widget.Dim(c, c.Window(), c.Theme().Board)
	card.LayAsCard(ui.View, ui.Font, kit.Cursor{}).Draw(c)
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
	// The press that answers the countdown must not make a move in a puzzle that it hides.
	answers := g.isCountingDown() && isPress(in) && g.Pace() == 0
	// A stuck key must not keep a visit going for ever.
	if !in.Key.Repeat && !in.Repeat {
		g.kiosk.lastInput = g.ui.Clock
	}
	return answers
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
	if !g.isVisit() || g.secondsLeft() > 0 {
		return
	}
	r := g.screens
	// The visitor's game leaves first, so that a record in it is kept.
	r.closeAll()
	profile.EndVisit(g.settings, r.solo.Records, r.host.Saved)
	r.versus.ForgetTally()
	r.mazes.Campaign.ForgetPlace()
	r.puzzles.Chapters.ForgetPlace()
	g.ui.UseLanguage(g.settings.Language)
	g.ui.Notices.Dismiss()
	g.pointer = newPointer()
	r.screens[0] = r.home.Screen()
	g.kiosk.attract = r.host.Attract(r.versus.BotsGame)
	r.Open(g.kiosk.attract)
}
