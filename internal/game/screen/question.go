package screen

import (
	"snake/internal/view/kit"
)

// OpenPage puts a page on top of the stack.
func (ui *UI) OpenPage(source func() kit.Page) { ui.Nav.Open(ui.NewPage(source)) }

// OpenCard puts a card on top of the stack.
func (ui *UI) OpenCard(source func() kit.Page) { ui.Nav.Open(ui.NewCard(source)) }

// Ask opens a card with a question, and calls yes if the player agrees. The focus starts on the safe answer.
func (ui *UI) Ask(title, note, yesLabel string, yes func()) {
	agree := func() {
		ui.Nav.Back()
		yes()
	}
	ui.OpenCard(func() kit.Page {
		answers := kit.Row(kit.Button(ui.T("Cancel"), ui.Nav.Back), kit.Button(yesLabel, agree))
		return kit.Page{Title: title, Body: kit.Note(note), Foot: answers}
	})
}

// Tell opens a card that shows some notes until it is closed.
func (ui *UI) Tell(title string, notes ...string) {
	var lines []kit.Node
	for _, note := range notes {
		lines = append(lines, kit.Note(note))
	}
	ui.OpenCard(func() kit.Page {
		return kit.Page{Title: title, Body: kit.Column(lines...), Foot: kit.Button(ui.T("Back"), ui.Nav.Back)}
	})
}
