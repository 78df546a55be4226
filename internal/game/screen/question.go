package screen

import "snake/internal/view/menu"

// Ask opens a page with a question, and calls yes if the player agrees. The cursor starts on the safe answer.
func (ui *UI) Ask(title, note, yesLabel string, yes func()) {
	agree := func() {
		ui.Nav.Back()
		yes()
	}
	ui.OpenMenu(menu.Fixed(menu.Page{Title: title, Rows: []menu.Row{
		menu.Note(note),
		menu.Item(ui.T("Cancel"), "", ui.Nav.Back),
		menu.Item(yesLabel, "", agree),
	}}))
}
