package puzzles

import (
	"cmp"
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// These keys are known by their labels. Each works unless the player has bound its place to something else.
const (
	undoKey  = control.KeyZ
	hintKey  = control.KeyH
	watchKey = control.KeyB
)

// takeKey answers the keys that only a puzzle has. A held Z goes on undoing.
func (s *Screen) takeKey(in control.Input) bool {
	if in.Kind != control.KeyPressed || in.Key.Ctrl || s.result != nil {
		return false
	}
	d := s.ui.Devices
	pressed := func(label control.Key) bool {
		return d.Keyboard().HasLabel(in.Key.Position, label) && s.keyName(label) != ""
	}
	switch {
	case pressed(undoKey):
		s.undo()
	case pressed(hintKey):
		s.askForHint()
	default:
		return false
	}
	d.UseKeys(control.FirstKeys)
	return true
}

// keyName names a key by its label. It is empty if the player has bound that key.
func (s *Screen) keyName(label control.Key) string {
	if !s.ui.Devices.Keyboard().IsFree(label) {
		return ""
	}
	return label.String()
}

// buttons is the row below the board.
func (s *Screen) buttons() widget.Buttons {
	ui := s.ui
	d := ui.Devices
	undoName := d.Wording(cmp.Or(s.keyName(undoKey), d.Name(control.Rewind)), d.Name(control.Back))
	undo := newButton(ui, ui.T("Undo"), undoName, s.undo)
	undo.Selected = s.hint.saysUndo() || s.board.state().Stuck()
	leave := ui.T("Menu")
	if s.isTest {
		leave = ui.T("Editor")
	}
	return inBottomStrip(ui.View, widget.Buttons{
		newButton(ui, leave, d.MenuName(), s.openMenu),
		newButton(ui, ui.T("Restart"), s.restartName(), s.restart),
		newButton(ui, ui.T("Hint"), d.Wording(s.keyName(hintKey), d.Name(control.Pause)), s.askForHint),
		undo,
	})
}

func (s *Screen) restartName() string {
	d := s.ui.Devices
	return d.Wording(s.keyName(control.KeyR), d.Name(control.StepBack))
}

// newButton also names the key or the pad's button that does the same, unless that name is empty.
func newButton(ui *screen.UI, title, name string, press func()) widget.Button {
	return widget.Button{Label: cmp.Or(ui.Devices.HintFor(name, title), title), Press: press}
}

// inBottomStrip gives buttons their places, side by side in the middle of the strip.
func inBottomStrip(view scene.View, buttons widget.Buttons) widget.Buttons {
	strip := scene.CutBottom(&image.Rectangle{Max: view.Pixels}, view.Strip())
	strip = scene.Centred(strip, min(strip.Dx()-view.Margin(), 4*strip.Dy()*len(buttons)), strip.Dy())
	for i := range buttons {
		place := scene.GridCell(strip, image.Pt(len(buttons), 1), image.Pt(i, 0))
		buttons[i].Rect = place.Inset(max(1, strip.Dy()/14))
	}
	return buttons
}
