package play

import (
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
)

func (s *Screen) isLastMaze() bool { return s.games.Campaign.EndsWith(s.board.Level) }

// clearedPage is the result of a maze that was cleared.
func (s *Screen) clearedPage() menu.Page {
	ui := s.ui
	page := menu.Page{Title: ui.T("Maze cleared!"), Rows: []menu.Row{s.scoreNote()}}
	number := s.games.Campaign.Number(s.board.Level)
	if number == 0 {
		page.Rows = append(page.Rows, s.playAgainRow())
		return page
	}
	var onward menu.Row
	if s.isLastMaze() {
		page.Title = ui.T("All mazes cleared!")
		onward = s.onwardRow(ui.T("See how you did"), route.CampaignEnd{})
	} else {
		next := match.Setup{Mode: s.board.Mode, Level: s.games.Campaign.Next(s.board.Level)}
		onward = s.onwardRow(ui.T("Next maze"), route.NewGame{Setup: next})
	}
	page.Rows = append(page.Rows, s.medalNotes()...)
	page.Rows = append(page.Rows, onward, menu.Item(ui.T("Play again"), "", s.playAgain))
	return page
}

// onwardRow is the first row of a result, on which the cursor begins.
func (s *Screen) onwardRow(label string, to route.Route) menu.Row {
	return menu.Prompt(label, s.ui.Devices.ConfirmName(), func() { s.ui.Nav.Go(to) })
}

// testResultPage ends a test of the editor's maze.
func (s *Screen) testResultPage() menu.Page {
	ui := s.ui
	title := ui.T("Maze cleared!")
	note := ui.F("Score %d", s.board.Score())
	if snake := s.board.World.Snake(0); !snake.Alive() {
		title = ui.T("Game over")
		note = causeOf(snake.Crash().Into, ui.Words)
	}
	return menu.Page{Title: title, Rows: []menu.Row{
		menu.Note(note),
		s.playAgainRow(),
		menu.Item(ui.T("Back to the editor"), ui.Devices.MenuName(), ui.Nav.Back),
	}}
}
