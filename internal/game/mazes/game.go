// Package mazes is the game of mazes: the five worlds, and any maze that a player has drawn.
package mazes

import (
	"snake/internal/game/campaign"
	"snake/internal/game/host"
	"snake/internal/game/play"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// Mazes is this kind of game.
type Mazes struct {
	*play.Games
	Campaign *campaign.Campaign
	Trials   *campaign.Trials
}

// Covers takes the games that are played in a maze.
func (m *Mazes) Covers(setup match.Setup) bool { return setup.Mode.Kind().Needs == match.NeedsLevel }

// Complete picks the maze that is up next, unless the setup has one.
func (m *Mazes) Complete(setup match.Setup) match.Setup {
	if setup.Level == nil {
		setup.Level = m.Campaign.Current()
	}
	return setup
}

// Name is that of the maze.
func (m *Mazes) Name(setup match.Setup) string { return m.Campaign.Title(setup.Level, m.UI.Words) }

// Ground is that of the maze's world.
func (m *Mazes) Ground(setup match.Setup) look.Ground { return m.Campaign.Ground(setup.Level) }

// Extend adds a maze's medals, and the way on to the next.
func (m *Mazes) Extend(g *play.Game) host.Game {
	switch {
	case g.IsTrial():
	case m.Campaign.Number(g.Level) > 0:
		medals, _ := trial.CampaignMedals(g.Level)
		goal := targets.Goal{Medals: medals, Held: m.Campaign.Medal(g.Level)}
		g.Goal = func() (targets.Goal, bool) { return goal, true }
	default:
		m.warnIfHopeless(g.Level)
	}
	return &game{Game: g, campaign: m.Campaign}
}

// warnIfHopeless has the bot try a maze, and warns if the bot cannot clear it.
func (m *Mazes) warnIfHopeless(level *maze.Level) {
	m.Trials.Run(level, func(result trial.Result) {
		if result.Cleared() == 0 {
			m.UI.Notices.Add(m.UI.T("The bot could not clear this maze. It may be impossible."))
		}
	})
}

type game struct {
	*play.Game
	campaign     *campaign.Campaign
	clearedWorld bool // this game has cleared the last maze that its world lacked
}

func (g *game) isCleared() bool { return g.Over() && g.World.Snake(0).Alive() && !g.IsTrial() }

func (g *game) Handle(e screen.Event) bool {
	if e.Kind == screen.Finished && g.isCleared() {
		wasClear := g.campaign.WorldIsClear(g.Level)
		g.campaign.Clear(g.Level)
		g.clearedWorld = !wasClear && g.campaign.WorldIsClear(g.Level)
	}
	return g.Game.Handle(e)
}

func (g *game) About() host.About {
	about := g.Game.About()
	about.Buttons = append(about.Buttons, g.allMazesButton())
	return about
}

func (g *game) allMazesButton() *kit.Control {
	return kit.Button(g.UI.T("All mazes"), func() { g.UI.Nav.Go(route.ChooseMode{Mode: match.Maze}) })
}

func (g *game) Result() host.Result {
	ui := g.UI
	result := g.Game.Result()
	result.Buttons = append(result.Buttons, g.allMazesButton())
	if !g.isCleared() || g.campaign.Number(g.Level) == 0 {
		return result
	}
	if g.campaign.EndsWith(g.Level) {
		result.Headline = ui.T("All mazes cleared!")
		result.Celebration = host.FinalWin()
		result.Onward = kit.Button(ui.T("See how you did"), func() { ui.Nav.Go(route.CampaignEnd{}) })
		return result
	}
	if g.clearedWorld {
		// Translators: the name of a world of mazes, such as Lawn.
		result.Headline = ui.F("%s cleared!", ui.T(g.campaign.Ground(g.Level).Title()))
		result.Celebration = host.BigWin()
	}
	next := route.NewGame{Setup: match.Setup{Mode: g.Mode, Level: g.campaign.Next(g.Level)}}
	result.Onward = kit.Button(ui.T("Next maze"), func() { ui.Nav.Go(next) })
	return result
}
