package play

import (
	"time"

	"snake/internal/control"
	"snake/internal/game/host"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/practice"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/view/scene"
)

// Game is a match that the player steers. It is a whole host.Game, which a Mode embeds to add to it.
type Game struct {
	*Board
	IsOpening   bool // as in host.Status
	IsOutdated  bool // likewise
	Interrupted bool // the game is outdated through no choice of the player's, so its run must not be lost

	kind     Kind
	recorder *profile.Recorder // nil in a game that is only tried
	speed    speedSetting      // as it was when the game was put on the board
	inGrace  bool              // a fatal step is overdue, and waits for a turn that avoids it
	graces   int               // counts the beginnings and ends of such waits
	retry    *practice.Retry   // where a practice began, or nil
	search   *job.Job          // for the move to practise
	copied   bool              // the result is on the clipboard
}

// speedSetting is the settings that a game cannot change midway.
type speedSetting struct {
	speed     int
	turnBased bool
}

func (k Kind) newGame(m *match.Match, recorder *profile.Recorder) *Game {
	g := &Game{Board: k.newBoard(m), kind: k, recorder: recorder}
	g.speed = g.speedNow()
	g.Stretched = g.FillsWindow()
	if recorder != nil {
		g.ToBeat = recorder.ToBeat
		g.splitsToBeat = recorder.SplitsToBeat
	}
	return g
}

// IsUnrecorded reports whether the game is only tried, and so changes nothing that is saved.
func (g *Game) IsUnrecorded() bool { return g.recorder == nil }

// hasBegun reports whether the player has made a move.
func (g *Game) hasBegun() bool {
	if g.retry != nil {
		return g.Steps() > g.retry.Match.Steps()
	}
	return g.Steps() > 0
}

// Status tells how the game stands.
func (g *Game) Status() host.Status {
	return host.Status{
		Begun: g.hasBegun(), IsHeld: g.needsRotating() && g.Steps() > 0, Over: g.Over(), Changes: g.Steps(),
		Pace: g.pace(), Timer: g.graces, Match: g.Match,
		IsOpening: g.IsOpening, IsOutdated: g.IsOutdated, WillRestart: g.speedChanged(), FixedSpeed: g.Challenge,
	}
}

// Handle steers and steps the game.
func (g *Game) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act:
		g.act(e.Action)
	case screen.Click: // A click anywhere takes the move that an arrow shows.
		g.act(control.Confirm)
	case screen.Leave:
		g.search.Cancel()
	case screen.Tick:
		g.tick()
	case screen.Pause:
		g.setGrace(false)
	case screen.Resized:
		g.Stretched = g.FillsWindow()
	case screen.Uncovered:
		// Each speed has its own scores, so a game cannot change it midway. Waiting until now lets the player
		// change the speed back.
		g.IsOutdated = g.IsOutdated || g.speedChanged()
		g.Stretched = g.FillsWindow()
	case screen.Update:
		g.updateLook(e.Pace, g.nextTurns())
	}
	return false
}

// DrawOverlay explains the twists of a challenge until the first move, since its player has not chosen them.
func (g *Game) DrawOverlay(c *scene.Canvas, phase screen.Phase) {
	if phase == screen.Ready && g.Briefs {
		g.drawBriefing(c)
	}
}

// Again begins a new game with the same setup.
func (g *Game) Again() host.Game { return g.AgainWith(g.Setup) }

// AgainWith begins a new game of the same kind, with another setup.
func (g *Game) AgainWith(setup match.Setup) host.Game {
	switch {
	case g.retry != nil:
		return g.kind.practise(*g.retry)
	case g.IsUnrecorded():
		return g.kind.test(setup)
	}
	next := g.kind.newRecordedGame(setup, g.IsOpening)
	extended := g.kind.mode.Extend(next)
	next.Briefs = next.Briefs && setup.Day != g.Day // Only a new day brings twists that the player has not seen.
	return extended
}

// FillsWindow reports whether the game has the grid that this window would give to a new game.
func (g *Game) FillsWindow() bool {
	columns, rows := g.UI.View.Grid()
	return g.Columns == columns && g.Rows == rows
}

func (g *Game) speedNow() speedSetting {
	return speedSetting{g.Settings.SpeedOf(g.Mode), g.Settings.TurnBased}
}

func (g *Game) speedChanged() bool {
	now := g.speedNow()
	switch {
	case g.Friend.Known:
		return false // The game is played as the friend played it.
	case g.Challenge: // A challenge has its own speed.
		return now.turnBased != g.speed.turnBased
	}
	return now != g.speed
}

// Recorder saves the game and its score.
func (g *Game) Recorder() host.Recorder {
	if g.IsUnrecorded() {
		return nil
	}
	return recorder{g.recorder, g}
}

// recorder leaves alone a game that has not taken a step, as in a first countdown.
type recorder struct {
	*profile.Recorder
	game *Game
}

func (r recorder) Stepped(clock time.Duration) {
	r.Recorder.Stepped(clock)
	if ui := r.game.UI; r.game.Steps() == replay.MaxSteps+1 {
		ui.Notices.Add(ui.T("This game has grown too long to save. Its score still counts."))
	}
}

func (r recorder) Checkpoint() {
	if r.game.Steps() > 0 {
		r.Recorder.Checkpoint()
	}
}

func (r recorder) Suspend() {
	switch {
	case r.game.Steps() == 0:
	case r.game.Interrupted:
		r.Interrupt()
	default:
		r.Recorder.Suspend()
	}
}
