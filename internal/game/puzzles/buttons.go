package puzzles

import (
	"cmp"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/view/kit"
)

// These keys are known by their labels. Each works unless the player has bound its place to something else.
const (
	undoKey  = control.KeyZ
	hintKey  = control.KeyH
	watchKey = control.KeyB
)

// takeKey answers the keys that only a puzzle has. A held Z goes on undoing.
func (g *game) takeKey(in control.Input) bool {
	if in.Kind != control.KeyPressed || in.Key.Ctrl {
		return false
	}
	d := g.ui.Devices
	pressed := func(label control.Key) bool {
		return d.Keyboard().HasLabel(in.Key.Position, label) && g.keyName(label) != ""
	}
	switch {
	case pressed(undoKey):
		g.undo()
	case pressed(hintKey):
		g.askForHint()
	default:
		return false
	}
	d.UseKeys(control.FirstKeys)
	return true
}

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
	return ui.Bar([]screen.BarButton{
		{Label: leave, Key: d.MenuName(), Press: func() { ui.Nav.Go(route.PauseMenu{}) }},
		{Label: ui.T("Restart"), Key: d.Wording(g.keyName(control.KeyR), d.Name(control.StepBack)), Press: g.restart},
		{Label: ui.T("Hint"), Key: d.Wording(g.keyName(hintKey), d.Name(control.Pause)), Press: g.askForHint},
		{Label: ui.T("Undo"), Key: undoName, Press: g.undo, Lit: g.hint.saysUndo() || g.state().Stuck()},
	})
}
