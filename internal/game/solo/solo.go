// Package solo is the games that one player plays for a score: Classic, Walls and Arcade.
package solo

import (
	"cmp"
	"image"

	"snake/internal/game/host"
	"snake/internal/game/play"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// Solo is this kind of game.
type Solo struct {
	*play.Games
	Targets    *targets.Mixes
	ScreenSize image.Point // of the whole screen, in points
}

// Covers takes any match that no other kind has taken.
func (s *Solo) Covers(match.Setup) bool { return true }

// Complete takes the grid from the window, and Arcade's options from the settings.
func (s *Solo) Complete(setup match.Setup) match.Setup {
	if setup.Mode.Kind().Needs == match.NeedsGrid {
		setup.Columns, setup.Rows = s.UI.View.Grid()
	}
	setup.Variant = cmp.Or(setup.Variant, s.Settings.Arcade)
	return setup
}

// Name is that of the mode, or the code of a challenge.
func (s *Solo) Name(setup match.Setup) string {
	switch {
	case setup.Challenge:
		return s.UI.F("Challenge %s", challenge.Code(setup))
	case len(setup.Seats) > 0:
		return s.UI.T("Demo")
	}
	return s.UI.T(setup.Mode.Kind().Title)
}

// Ground is the player's choice in Arcade.
func (s *Solo) Ground(setup match.Setup) look.Ground { return s.UI.Looks.Ground(setup) }

// Extend adds the medals of an Arcade mix, and what a resize does to a board that is made from the window.
func (s *Solo) Extend(g *play.Game) host.Game {
	g.Briefs = g.Challenge
	if !g.IsUnrecorded() {
		s.Targets.Request(g.Setup)
		g.Goal = func() (targets.Goal, bool) { return s.Targets.Goal(g.Setup, g.ToBeat) }
	}
	return &game{Game: g, solo: s}
}

// Demo begins a game in which a bot fills the board.
func (s *Solo) Demo() host.Recording {
	const side = 16 // cells
	return demo{s.KindOf(s).WatchBots(match.Setup{
		Mode: match.Walls, Speed: s.Settings.Speed, Seed: s.NewSeed(),
		Columns: side, Rows: side, Seats: []match.Seat{match.FillerBot},
	})}
}

// demo follows the Speed setting as it changes.
type demo struct{ *play.Recording }

func (d demo) Progress() host.Progress {
	progress := d.Recording.Progress()
	progress.Speed = float64(d.Settings.Speed)
	return progress
}

type game struct {
	*play.Game
	solo *Solo
}

func (g *game) Handle(e screen.Event) bool {
	if e.Kind == screen.Resized && g.Kind().Endless && g.Stretched {
		// Classic's rules say that a resize starts the game again.
		g.IsOutdated = true
		g.Interrupted = true
	}
	return g.Game.Handle(e)
}

// Status also has a board that has not begun follow the window's grid.
func (g *game) Status() host.Status {
	status := g.Game.Status()
	if g.Kind().Needs == match.NeedsGrid && !status.Begun && !g.FillsWindow() {
		status.IsOutdated = true
	}
	return status
}

func (g *game) About() host.About {
	const largeScreen = 1800 // points, on the shorter side. The system does not scale such a screen.
	about := g.Game.About()
	if size := g.solo.ScreenSize; g.IsOpening && g.Settings.Size == 100 && min(size.X, size.Y) >= largeScreen {
		about.LastHints = append(about.LastHints, g.UI.T("Too small? See Text size, in Settings and then Picture."))
	}
	return about
}

func (g *game) Result() host.Result {
	result := g.Game.Result()
	if g.Kind().Needs == match.NeedsVariant {
		twists := kit.Button(g.UI.T("Twists"), func() { g.UI.Nav.Go(route.ChooseMode{Mode: g.Mode}) })
		result.Buttons = append([]kit.Node{twists}, result.Buttons...)
	}
	return result
}
