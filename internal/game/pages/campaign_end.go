package pages

import (
	"image"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
)

// CampaignEnd follows the last maze, and counts the player's medals.
func (p *Pages) CampaignEnd() menu.Source {
	ui := p.UI
	levels := p.Campaign.Levels()
	won := map[trial.Medal]int{}
	for _, level := range levels {
		won[p.Campaign.Medal(level)]++
	}
	farewell := ui.T(
		"Every maze is behind you. Bonus fruit is the way to gold, and the editor is the way to new mazes.",
	)
	if won[trial.Gold] == len(levels) {
		farewell = ui.T(
			"Gold in every maze: there is nothing left to win. Draw one that the bot cannot clear, and you can.",
		)
	}
	tally := func(name string, medal trial.Medal) menu.Row {
		icon := func(c *scene.Canvas, area image.Rectangle) {
			area.Max.X = area.Min.X + area.Dy()
			ui.Looks.Medal(medal)(c, area.Inset(area.Dy()/10))
		}
		return menu.Legend(name, ui.F("%d of %d", won[medal], len(levels)), icon)
	}
	return menu.Fixed(menu.Page{Title: ui.T("The garden is yours"), Rows: []menu.Row{
		menu.Note(farewell),
		tally(ui.T("Gold"), trial.Gold),
		tally(ui.T("Silver"), trial.Silver),
		tally(ui.T("Bronze"), trial.Bronze),
		menu.Link(ui.T("Choose a maze"), func() { ui.Nav.Go(route.ChooseMode{Mode: match.Maze}) }),
		ui.BackRow(),
	}})
}
