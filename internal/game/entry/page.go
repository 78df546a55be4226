package entry

import (
	"snake/internal/control"
	"snake/internal/view/kit"
)

const (
	doneID    = "done"
	fieldName = "field"
)

func (e *Entry) page() kit.Page {
	ui := e.ui
	page := kit.Page{Title: e.form.Title, Top: e.field(), Body: kit.Column(e.keyboard(), e.commands()), Action: e.act}
	if e.backDeletes() {
		page.BackVerb = ui.C("hint", "delete")
	}
	if ui.Devices.Pad != 0 {
		page.Hints = []string{ui.Devices.Hint(control.Menu, e.form.DoneVerb)}
	}
	return page
}

// field is the text in its box, above what is known of it.
func (e *Entry) field() kit.Node {
	status := e.status()
	text := kit.Text{Words: status.Text, Size: kit.Large, Ink: status.Ink, Align: kit.Centre, MostLines: 3}
	note := kit.Detail(status.Note).Centred()
	if status.Ink != kit.Plain {
		note.Ink = status.Ink
	}
	return kit.Column(kit.Named(fieldName, kit.Panel(kit.Hollow, text)), note)
}

func (e *Entry) keyboard() kit.Node {
	keys := kit.Grid{Columns: e.form.Columns}
	space := kit.Picture{Tallest: 0.4} // A key grows in a page with room to spare.
	for _, character := range e.form.Keys {
		key := string(character)
		large := kit.Wide(kit.Text{Words: key, Size: kit.Large, Align: kit.Centre}, 3)
		face := kit.Lines(space, kit.FirstThatFits(large, kit.Note(key)), space)
		keys.Cells = append(keys.Cells, &kit.Control{Label: key, Face: face, Press: func() { e.pick(key) }})
	}
	return keys
}

func (e *Entry) commands() kit.Node {
	ui := e.ui
	done := kit.Primary(e.form.DoneLabel, e.finish)
	done.ID = doneID
	done.Verb = e.form.DoneVerb
	return kit.Row(
		kit.Button(ui.T("Delete"), e.form.Field.DeleteLast),
		kit.If(ui.Devices.HasKeyboard() && !ui.Kiosk, kit.Button(ui.T("Paste"), e.paste)),
		kit.If(e.form.IsFreeText, kit.Button(ui.KeyWord("Space"), func() { e.pick(" ") })),
		done,
	)
}
