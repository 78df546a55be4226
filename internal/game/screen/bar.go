package screen

import (
	"cmp"
	"image"

	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// BarButton is a button below a board. It takes no focus, because the arrows belong to the game.
type BarButton struct {
	Label string
	Key   string        // the name of the key or the pad's button that does the same, if any
	Icon  scene.Picture // stands for the label in a window that is too narrow for all the labels, if it is set
	Press func()
	Lit   bool // the player is most likely to need it now
}

// BarArea is where the row of buttons below a board lies.
func (ui *UI) BarArea() image.Rectangle { return kit.MetricsOf(ui.View, ui.Font).BottomStrip(ui.View) }

// Bar lays out the row of buttons below a board, and any further nodes after them.
// The buttons name their keys, unless the window is too narrow for that. A button's label names its Area.
func (ui *UI) Bar(buttons []BarButton, more ...kit.Node) *kit.Layout {
	row := func(face func(BarButton) kit.Node) kit.Node {
		var cells []kit.Node
		for _, button := range buttons {
			plate := kit.Raised
			if button.Lit {
				plate = kit.Lit
			}
			tap := kit.Tap(kit.Panel(plate, face(button)), button.Press)
			cells = append(cells, kit.Stretch(kit.Named(button.Label, tap)))
		}
		for _, node := range more {
			cells = append(cells, kit.Stretch(node))
		}
		return kit.Line(cells...)
	}
	named := row(func(b BarButton) kit.Node { return barText(cmp.Or(ui.Devices.HintFor(b.Key, b.Label), b.Label)) })
	plain := row(func(b BarButton) kit.Node { return barText(b.Label) })
	return kit.Place(kit.FirstThatFits(named, plain, row(BarButton.shortFace)), ui.BarArea(), ui.View, ui.Font)
}

func (b BarButton) shortFace() kit.Node {
	if b.Icon == nil {
		return barText(b.Label)
	}
	return kit.Line(kit.Icon(b.Icon, 1.6))
}

func barText(words string) kit.Node {
	return kit.Text{Words: words, Size: kit.Small, Align: kit.Centre, OneLine: true}
}
