// Package mazes is the game of mazes: the five worlds, and any maze that a player has drawn.
package mazes

import (
	"snake/internal/game/host"
	"snake/internal/game/levels"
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
	Campaign *Campaign
	Trials   *targets.Trials
}

// Covers takes the games that are played in a maze.
func (m *Mazes) Covers(setup match.Setup) bool { return setup.Mode.Kind().Needs == match.NeedsLevel }

// Complete picks the maze that is up next, unless the setup has one.
func (m *Mazes) Complete(setup match.Setup) match.Setup {
	if setup.Level == nil {
		setup.Level = m.Campaign.UpNext().Content
	}
	return setup
}

// Name is that of the maze.
func (m *Mazes) Name(setup match.Setup) string { return m.Campaign.Name(setup.Level) }

// Ground is that of the maze's world.
func (m *Mazes) Ground(setup match.Setup) look.Ground { return m.Campaign.GroundOf(setup.Level.ID()) }

// Extend adds a maze's medals, and the way on to the next.
func (m *Mazes) Extend(g *play.Game) host.Game {
	shipped, isShipped := m.Campaign.WithID(g.Level.ID())
	switch {
	case g.IsUnrecorded():
	case isShipped:
		m.Campaign.Begin(shipped.ID)
		medals, _ := trial.CampaignMedals(g.Level)
		goal := targets.Goal{Medals: medals, Held: m.Campaign.Medal(shipped)}
		g.Goal = func() (targets.Goal, bool) { return goal, true }
	default:
		m.warnIfHopeless(g.Level)
	}
	return &game{Game: g, mazes: m, shipped: shipped}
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
	mazes   *Mazes
	shipped *level // nil for a maze that a player has drawn
	news    levels.News
}

func (g *game) isCleared() bool { return g.Over() && g.World.Snake(0).Alive() && !g.IsUnrecorded() }

func (g *game) Handle(e screen.Event) bool {
	if e.Kind == screen.Finished && g.isCleared() && g.shipped != nil {
		g.news = g.mazes.Campaign.Finish(g.shipped.ID, func() { g.mazes.Records.ClearMaze(g.shipped.Number) })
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
	if !g.isCleared() || g.shipped == nil {
		return result
	}
	next, hasNext := g.mazes.Campaign.After(g.shipped)
	if g.news.CompletedAll || !hasNext {
		result.Headline = ui.T("All mazes cleared!")
		result.Celebration = host.FinalWin()
		result.Onward = kit.Button(ui.T("See how you did"), func() { ui.OpenPage(g.mazes.Ending) })
		return result
	}
	if g.news.CompletedGroup {
		// Translators: the name of a world of mazes, such as Lawn.
		result.Headline = ui.F("%s cleared!", ui.T(g.shipped.Group.Name))
		result.Celebration = host.BigWin()
	}
	onward := route.NewGame{Setup: match.Setup{Mode: g.Mode, Level: next.Content}}
	result.Onward = kit.Button(ui.T("Next maze"), func() { ui.Nav.Go(onward) })
	return result
}
