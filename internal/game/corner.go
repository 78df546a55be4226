package game

import (
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// These lengths are in points.
const (
	cornerButtonSide = 48
	wideWindow       = 580 // in a window of this width, the corner button is beside a panel
	tallWindow       = 480 // in a window of this height, it is below a panel
)

// cornerButtons is the button that does for a mouse or a finger what Esc does.
// It is shown while the pointer is in use, if there is room clear of any panel.
func (g *Game) cornerButtons() widget.Buttons {
	view := g.ui.View
	covered := g.screens.gameIsCovered()
	isCramped := view.Points().X < wideWindow && view.Points().Y < tallWindow
	if !g.ui.Devices.Pointing || g.screens.top().State().HasBackButton || covered && isCramped {
		return nil
	}
	side := view.Px(cornerButtonSide)
	margin := view.Px(4)
	corner := scene.RectAt(margin, view.Pixels.Y-margin-side, side, side)
	button := widget.Button{Rect: corner, Label: "◄", Press: g.escape}
	if !covered {
		button.Icon = g.ui.Looks.Art.Icon(garden.MenuIcon, true)
		button.Bare = true // an apple may lie under it
	}
	return widget.Buttons{button}
}
