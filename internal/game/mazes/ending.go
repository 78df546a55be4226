package mazes

import (
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/kit"
)

// Ending is the page that follows the last maze, and counts the player's medals.
func (m *Mazes) Ending() kit.Page {
	ui := m.UI
	total := len(m.Campaign.Levels())
	farewell := ui.T(
		"Every maze is behind you. Bonus fruit is the way to gold, and the editor is the way to new mazes.",
	)
	if m.Campaign.CountMedals(trial.Gold) == total {
		farewell = ui.T(
			"Gold in every maze: there is nothing left to win. Draw one that the bot cannot clear, and you can.",
		)
	}
	tally := func(name string, medal trial.Medal) kit.Node {
		won := kit.Detail(ui.F("%d of %d", m.Campaign.CountMedals(medal), total)).Centred()
		return kit.Panel(kit.Raised, kit.Lines(kit.Icon(ui.Looks.Medal(medal), 4), kit.Note(name), won))
	}
	medals := kit.Row(
		tally(ui.T("Gold"), trial.Gold), tally(ui.T("Silver"), trial.Silver), tally(ui.T("Bronze"), trial.Bronze),
	)
	return kit.Page{
		Title: ui.T("The garden is yours"),
		Body:  kit.Column(kit.Spring(), medals, kit.Note(farewell), kit.Spring()),
		Foot:  kit.Primary(ui.T("Choose a maze"), func() { ui.Nav.Go(route.ChooseMode{Mode: match.Maze}) }),
	}
}
