package puzzles

import (
	"cmp"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
)

// keyName names a key by its label. It is empty if the player has bound that key.
func (g *game) keyName(label control.Key) string {
	if !g.ui.Devices.Keyboard().IsFree(label) {
		return ""
	}
	return label.String()
}

// buttons is the row below the board.
func (g *game) buttons() *kit.Layout {
	ui := g.ui
	d := ui.Devices
	leave := ui.T("Menu")
	if g.recorder == nil {
		leave = ui.T("Editor")
	}
	undoName := d.Wording(cmp.Or(g.keyName(undoKey), d.Name(control.Rewind)), d.Name(control.Back))
	redoName := d.Wording(cmp.Or(g.keyName(redoKey), d.Name(control.Redo)), d.Name(control.StepOn))
	return ui.Bar([]screen.BarButton{
		{Label: leave, Key: d.MenuName(), Press: func() { ui.Nav.Go(route.PauseMenu{}) }},
		{Label: ui.T("Restart"), Key: d.Wording(g.keyName(control.KeyR), d.Name(control.StepBack)), Press: g.restart},
		{Label: ui.T("Hint"), Key: d.Wording(g.keyName(hintKey), d.Name(control.Pause)), Press: g.askForHint},
		{
			Label: ui.T("Undo"), Key: undoName, Icon: ui.Looks.Art.Icon(garden.UndoIcon, g.attempt.CanUndo()),
			Press: g.undo, Lit: g.hint.saysUndo() || g.state().Stuck(),
		},
		{
			Label: ui.T("Redo"), Key: redoName, Icon: ui.Looks.Art.Icon(garden.RedoIcon, g.attempt.CanRedo()),
			Press: g.redo,
		},
	})
}
