package workshop

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

const gridLetters = "abcdefghijklmnopqrstuvwxyz0123456789-'!?"

// The rows of the grid, from the top, and its width in keys.
const (
	nameRow = iota
	firstLetterRow
	commandRow = firstLetterRow + len(gridLetters)/gridColumns
	hintRow    = commandRow + 1

	gridColumns = 10
	gridRows    = hintRow + 1
)

// slot is a place in the grid that is so many keys wide.
func (n *namePrompt) slot(column, row, width int) image.Rectangle {
	area := n.ui.View.SafeArea().Inset(n.ui.View.Px(6))
	side := min(area.Dx()/gridColumns, area.Dy()/gridRows, n.ui.View.Px(58))
	grid := scene.Centred(area, gridColumns*side, gridRows*side)
	return scene.RectAt(grid.Min.X+column*side, grid.Min.Y+row*side, width*side, side).Inset(side / 20)
}

func (n *namePrompt) nameBox() image.Rectangle { return n.slot(0, nameRow, gridColumns) }

func (n *namePrompt) keys() (keys widget.Buttons) {
	ui := n.ui
	hasCursor := ui.Devices.Pad != 0 || ui.Devices.Pointing // a keyboard types instead
	add := func(rect image.Rectangle, label string, press func()) {
		selected := hasCursor && len(keys) == n.selected
		keys = append(keys, widget.Button{Rect: rect, Label: label, Selected: selected, Press: press})
	}
	for i, letter := range gridLetters {
		add(n.slot(i%gridColumns, firstLetterRow+i/gridColumns, 1), string(letter), func() { n.pick(string(letter)) })
	}
	add(n.slot(0, commandRow, 3), ui.T("Cancel"), ui.Nav.Back)
	add(n.slot(3, commandRow, 3), ui.KeyWord("Space"), func() { n.add(" ") })
	add(n.slot(6, commandRow, 2), ui.T("Delete"), n.deleteLast)
	add(n.slot(8, commandRow, 2), ui.T("Done"), n.finish)
	return keys
}

func (n *namePrompt) Draw(c *scene.Canvas, _ bool) {
	px := n.ui.View.Px
	colours := c.Theme()
	hints := n.slot(0, hintRow, gridColumns)
	widget.Dim(c, c.Window(), colours.Board)
	c.Put(n.nameBox().Union(hints).Inset(-px(6)), scene.Style{
		Radius: px(14), Fill: colours.Board, Border: px(1), Edge: colours.Outline,
	})
	widget.Line(c, n.nameBox(), n.shownName(), px(26), colours.Accent)
	n.keys().Draw(c)
	widget.Line(c, hints, n.hints(), px(15), colours.Quiet)
}

// shownName is the name as it stands, with an input method's unfinished text in brackets.
func (n *namePrompt) shownName() string {
	switch {
	case n.composing != "" && n.isOld:
		return "[" + n.composing + "]"
	case n.composing != "":
		return string(n.name) + "[" + n.composing + "]"
	case n.isOld:
		return string(n.name)
	}
	return string(n.name) + "_"
}

func (n *namePrompt) hints() string {
	ui := n.ui
	d := ui.Devices
	done := ui.C("hint", "done")
	back := ui.C("hint", "cancel")
	switch {
	case d.Pointing && !d.HasKeyboard():
		return ui.T("Tap the letters of a name.")
	case d.Pad == 0:
		return devices.Footer(ui.T("Type a name."), d.Hint(control.Confirm, done), d.Hint(control.Back, back))
	case n.hasNewLetters():
		back = ui.C("hint", "delete")
	}
	choose := d.Hint(control.Confirm, ui.C("hint", "choose"))
	return devices.Footer(choose, d.Hint(control.Back, back), d.Hint(control.Menu, done))
}
