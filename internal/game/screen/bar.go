package screen

import (
	"cmp"
	"image"

	"snake/internal/view/kit"
)

// BarButton is a button below a board. It takes no focus, because the arrows belong to the game.
type BarButton struct {
	Label string
	Key   string // the name of the key or the pad's button that does the same, if any
	Press func()
	Lit   bool // the player is most likely to need it now
}

// BarArea is where the row of buttons below a board lies.
func (ui *UI) BarArea() image.Rectangle { return kit.MetricsOf(ui.View, ui.Font).BottomStrip(ui.View) }

// Bar lays out the row of buttons below a board, and any further nodes after them.
// The buttons name their keys, unless the window is too narrow for that.
func (ui *UI) Bar(buttons []BarButton, more ...kit.Node) *kit.Layout {
	row := func(caption func(BarButton) string) kit.Node {
		var cells []kit.Node
		for _, button := range buttons {
			plate := kit.Raised
			if button.Lit {
				plate = kit.Lit
			}
			face := kit.Text{Words: caption(button), Size: kit.Small, Align: kit.Centre, OneLine: true}
			cells = append(cells, kit.Stretch(kit.Tap(kit.Panel(plate, face), button.Press)))
		}
		for _, node := range more {
			cells = append(cells, kit.Stretch(node))
		}
		return kit.Line(cells...)
	}
	named := row(func(b BarButton) string { return cmp.Or(ui.Devices.HintFor(b.Key, b.Label), b.Label) })
	plain := row(func(b BarButton) string { return b.Label })
	return kit.Place(kit.FirstThatFits(named, plain), ui.BarArea(), ui.View, ui.Font)
}
