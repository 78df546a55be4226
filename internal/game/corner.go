package game

import (
	"image"

	"snake/internal/view/garden"
	"snake/internal/view/scene"
)

// cornerButtonSide is in points.
const cornerButtonSide = 48

// cornerButton is where a mouse or a finger opens the menu of a game that has no buttons of its own.
// It is empty unless the pointer is in use.
func (g *Game) cornerButton() image.Rectangle {
	view := g.ui.View
	if !g.ui.Devices.Pointing || g.screens.top().State().HasBackButton {
		return image.Rectangle{}
	}
	side := view.Px(cornerButtonSide)
	margin := view.Px(4)
	return scene.RectAt(margin, view.Pixels.Y-margin-side, side, side)
}

// drawCornerButton gives the button no plate, because an apple may lie under it.
func (g *Game) drawCornerButton(c *scene.Canvas) {
	if button := g.cornerButton(); !button.Empty() {
		g.ui.Looks.Art.Icon(garden.MenuIcon, true)(c, button.Inset(button.Dx()/6))
	}
}
