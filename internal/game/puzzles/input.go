package puzzles

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/world"
)

// These keys are known by their labels. Each works unless the player has bound its place to something else.
const (
	undoKey = control.KeyZ
	redoKey = control.KeyY
	hintKey = control.KeyH
)

// hand is what the player is holding down. Its zero value is nothing.
type hand struct {
	isHolding bool            // undo or redo was pressed on the board, so it may repeat
	button    image.Rectangle // the Undo or Redo button that the pointer is holding
	path      []world.Cell    // the cells that a drag has led the head through
	bumped    world.Dir       // the drag has been refused this way, which is told only once
}

// takeInput answers what only a puzzle has a use for, and reports whether it has used the input.
func (g *game) takeInput(in control.Input) bool {
	switch in.Kind {
	case control.KeyPressed:
		return g.takeKey(in.Key)
	case control.PadPressed:
		return in.Diagonal // A thumb that brushes a second direction means one move.
	case control.Pressed:
		return g.pressPointer(in)
	case control.Pointed:
		g.movePointer(in.At)
	case control.Released, control.FocusLost:
		g.hand = hand{}
	}
	return false
}

func (g *game) takeKey(key control.Keystroke) bool {
	d := g.ui.Devices
	pressed := func(label control.Key) bool {
		return !key.Ctrl && d.Keyboard().HasLabel(key.Position, label) && g.keyName(label) != ""
	}
	switch {
	case pressed(undoKey):
		g.pressUndo(key.Repeat)
	case pressed(redoKey):
		g.pressRedo(key.Repeat)
	case pressed(hintKey) && !key.Repeat:
		g.askForHint()
	default:
		return false
	}
	d.UseKeys(control.FirstKeys)
	return true
}

func (g *game) act(action control.Action, repeat bool) {
	onPad := g.ui.Devices.Pad != 0
	switch {
	case action == control.Restart, action == control.StepBack && onPad:
		g.restart()
	case action.Steers():
		g.makeMove(action.Dir())
	case action == control.Undo, action == control.Rewind, action == control.Back:
		g.pressUndo(repeat)
	case action == control.Redo, action == control.StepOn:
		g.pressRedo(repeat)
	case action == control.Pause && onPad:
		g.askForHint()
	case action == control.Pause:
		g.ui.Nav.Go(route.PauseMenu{})
	}
}

// pressPointer takes hold of the head, or of a button that repeats. Any other press becomes a tap or a swipe.
func (g *game) pressPointer(in control.Input) (used bool) {
	if in.Repeat && g.hand.button.Empty() {
		return false
	}
	if !in.Repeat {
		g.hand = hand{}
	}
	bar := g.buttons()
	undoButton := bar.Area(g.ui.T("Undo"))
	redoButton := bar.Area(g.ui.T("Redo"))
	switch head := g.state().Head(); {
	case in.At.In(undoButton):
		g.hand.button = undoButton
		g.pressUndo(in.Repeat)
	case in.At.In(redoButton):
		g.hand.button = redoButton
		g.pressRedo(in.Repeat)
	case in.At.In(g.cellArea(head)):
		g.hand.path = []world.Cell{head}
	default:
		return false
	}
	g.ui.Devices.UsePointer()
	return true
}

func (g *game) movePointer(to image.Point) {
	if !to.In(g.hand.button) {
		g.hand.button = image.Rectangle{}
	}
	for moved := true; moved && len(g.hand.path) > 0; {
		moved = g.traceTowards(to)
	}
}

// click presses a button, or makes one move towards a tap that is in line with the head.
func (g *game) click(at image.Point) {
	if g.buttons().Click(at) {
		return
	}
	if dir := g.dirTowards(at); dir != world.None {
		g.makeMove(dir)
	}
}
