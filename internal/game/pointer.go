package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// These lengths are in points.
const (
	swipeLength      = 22 // a stroke of this length steers
	scrollLength     = 42 // a stroke of this length scrolls by a row
	cornerButtonSide = 48
	wideWindow       = 580 // in a window of this width, the corner button is clear of a panel
)

// pointer is the mouse, or a finger.
type pointer struct {
	down   bool
	finger bool
	swipe  control.Swipe
	first  *image.Point // where the mouse was first seen. It counts as used only once it has left there.
}

func (g *Game) pressPointer(in control.Input) {
	g.pointer.finger = in.Finger
	g.ui.Devices.Finger = in.Finger
	_, onButton := g.cornerButtons().At(in.At)
	if !g.buttonsSteer() || onButton {
		g.pointer.down = true
		g.pointer.swipe = control.NewSwipe(in.At)
		return
	}
	g.ui.Devices.UsePointer()
	if in.Finger && in.At.X >= g.ui.View.Pixels.X/2 {
		g.act(control.Right)
	} else {
		g.act(control.Left)
	}
}

// buttonsSteer reports whether the mouse's two buttons, or the screen's two halves, now turn a snake.
func (g *Game) buttonsSteer() bool {
	return g.settings.TwoButtons && !g.screens.top().State().HasCursor && !g.screens.Game().Watched
}

func (g *Game) rightClick() {
	g.ui.Devices.UsePointer()
	if g.buttonsSteer() {
		g.act(control.Right)
	} else {
		g.escape()
	}
}

func (g *Game) movePointer(at image.Point) {
	if g.pointer.down {
		g.drag(at)
		return
	}
	if g.pointer.first == nil {
		g.pointer.first = &at
	}
	moved := at.Sub(*g.pointer.first)
	if max(moved.X, -moved.X, moved.Y, -moved.Y) > g.ui.View.Px(swipeLength) {
		g.ui.Devices.SeeMouse()
		g.pointer.first = nil
	}
	g.send(screen.Event{Kind: screen.Hover, At: at})
}

// drag scrolls a page, or steers at every turn of the stroke.
func (g *Game) drag(to image.Point) {
	top := g.screens.top().State()
	if top.Scrolls {
		direction, _ := g.pointer.swipe.Move(to, g.ui.View.Px(scrollLength))
		if down := (world.Cell{}).Toward(direction.Dir()).Y; down != 0 {
			g.send(screen.Event{Kind: screen.Scroll, Rows: -down})
		}
		return
	}
	direction, turned := g.pointer.swipe.Move(to, g.ui.View.Px(swipeLength))
	if turned && !top.HasCursor {
		g.ui.Devices.UsePointer()
		g.act(direction)
	}
}

func (g *Game) releasePointer(at image.Point) {
	tapped := g.pointer.down && !g.pointer.swipe.Moved
	g.pointer.down = false
	if tapped {
		g.click(at)
	}
	// The layout changes only now, because a tap must find the page as it was drawn.
	if g.pointer.finger {
		g.ui.View.Roomy = true
		g.ui.Devices.Touched = true
	}
}

func (g *Game) click(at image.Point) {
	// The buttons are taken as they were drawn, so that a first tap only brings the button up.
	buttons := g.cornerButtons()
	g.ui.Devices.UsePointer()
	if button, found := buttons.At(at); found {
		g.ui.View.Roomy = true // whoever opens the menu this way may be using a finger
		button.Press()
	} else {
		g.send(screen.Event{Kind: screen.Click, At: at})
	}
}

// cornerButtons is the pointer's Esc. It is shown while the pointer is in use, if there is room beside any panel.
func (g *Game) cornerButtons() widget.Buttons {
	view := g.ui.View
	covered := g.screens.gameIsCovered()
	if !g.ui.Devices.Pointing || g.screens.top().State().HasBackButton || covered && view.Points().X < wideWindow {
		return nil
	}
	side := view.Px(cornerButtonSide)
	margin := view.Px(4)
	button := widget.Button{Rect: scene.RectAt(margin, view.Pixels.Y-margin-side, side, side), Label: "◄", Press: g.escape}
	if !covered {
		button.Icon = g.ui.Looks.Art.Icon(garden.MenuIcon, true)
	}
	return widget.Buttons{button}
}
