// Package play has the screens that show a game: the player's own, a test of a maze, a replay and the demo.
package play

import (
	"cmp"
	"image"

	"snake/internal/game/campaign"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// Games holds what the screens of this package need, and makes those screens.
type Games struct {
	UI         *screen.UI
	Settings   *profile.Settings
	Records    *profile.Records
	SavedGames *profile.SavedGames
	Campaign   *campaign.Campaign
	Trials     *campaign.Trials
	Targets    *targets.Daily

	NewSeed    func() uint64
	LastMode   match.Mode  // of the game that was played last before this start
	ScreenSize image.Point // of the whole screen, in points

	evening evening
}

// New makes the screen of a new game, which waits for the first move.
func (g *Games) New(setup match.Setup) *Screen {
	s := &Screen{games: g, ui: g.UI}
	s.begin(setup)
	s.briefing = setup.Challenge
	return s
}

// First makes the screen that the program opens on. In Classic, that screen also offers the player's other games.
func (g *Games) First(setup match.Setup) *Screen {
	s := g.New(setup)
	s.opening = s.board.Kind().Endless
	return s
}

// Continue makes the screen of a saved game, paused where it stood.
func (g *Games) Continue(game replay.SavedGame) *Screen {
	s := &Screen{games: g, ui: g.UI}
	recorder := profile.Continue(game, g.Records, g.SavedGames)
	s.load(recorder.Match(), recorder)
	s.phase = screen.Paused
	if s.board.Over() {
		s.end()
	}
	return s
}

// Test makes the screen on which the editor's maze is played. It has no recorder, so nothing is saved.
func (g *Games) Test(level *maze.Level) *Screen {
	s := &Screen{games: g, ui: g.UI}
	s.load(g.newMatch(match.Setup{Mode: match.Maze, Level: level}), nil)
	return s
}

// newMatch begins a match. The settings and the window fill in what the setup leaves open.
func (g *Games) newMatch(setup match.Setup) *match.Match {
	setup.Version = 0
	setup.Started = g.UI.Now()
	setup.TurnBased = setup.IsTurnBasedFor(g.Settings.TurnBased)
	if !setup.Challenge {
		setup.Speed = g.Settings.SpeedOf(setup.Mode)
		setup.Seed = g.NewSeed()
	}
	needs := setup.Mode.Kind().Needs
	switch {
	case needs == match.NeedsGrid:
		setup.Columns, setup.Rows = g.UI.View.Grid()
	case needs == match.NeedsLevel && setup.Level == nil:
		setup.Level = g.Campaign.Current()
	case needs == match.NeedsSeats && setup.Seats == nil:
		players := g.UI.Devices.Players()
		setup.Seats = players.Seats()
		setup.Assisted = players.Assists()
		setup.Arena = g.Settings.ArenaIn(g.UI.View.BetweenStrips().Size())
	case needs == match.NeedsVariant:
		setup.Variant = cmp.Or(setup.Variant, g.Settings.Arcade)
	}
	return match.New(setup)
}

// warnIfHopeless has the bot try a maze from outside the campaign, and warns if the bot cannot clear it.
func (g *Games) warnIfHopeless(level *maze.Level) {
	if level == nil || g.Campaign.Number(level) > 0 {
		return
	}
	g.Trials.Run(level, func(result trial.Result) {
		if result.Cleared() == 0 {
			g.UI.Notices.Add(g.UI.T("The bot could not clear this maze. It may be impossible."))
		}
	})
}
