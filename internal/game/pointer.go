package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/view/garden"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// Lengths in points.
const (
	swipeReach   = 22 // that a stroke must go to steer
	scrollReach  = 42 // and to scroll by a row
	cornerButton = 48
	roomBeside   = 580 // the width of a window in which that button clears a panel
)

// pointer is the mouse, or a finger.
type pointer struct {
	down   bool
	finger bool
	swipe  control.Swipe
	first  *image.Point // where it was first seen. It is in use only once it has left there.
}

// scroller is a screen that a drag moves through.
type scroller interface {
	scroll(rows int)
}

func (g *Game) pressPointer(in control.Input) {
	g.pointer.finger = in.Finger
	_, onButton := buttonAt(g.cornerButtons(), in.At)
	if !g.buttonsSteer() || onButton {
		g.pointer.down, g.pointer.swipe = true, control.NewSwipe(in.At)
		return
	}
	g.devices.usePointer()
	if in.Finger && in.At.X >= g.view.Pixels.X/2 {
		g.act(control.Right)
	} else {
		g.act(control.Left)
	}
}

// buttonsSteer reports whether the mouse's two buttons, or the screen's two halves, now turn a snake.
func (g *Game) buttonsSteer() bool {
	return g.settings.TwoButtons && !g.screens.top().isMenu() && !g.screens.stage().board().watched
}

func (g *Game) rightClick() {
	g.devices.usePointer()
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
	if moved := at.Sub(*g.pointer.first); max(moved.X, -moved.X, moved.Y, -moved.Y) > g.view.Px(swipeReach) {
		g.devices.pointing, g.pointer.first = true, nil
	}
	g.screens.top().point(at, false)
}

// drag scrolls a page, or steers at every turn of the stroke.
func (g *Game) drag(to image.Point) {
	top := g.screens.top()
	if page, ok := top.(scroller); ok {
		direction, _ := g.pointer.swipe.Move(to, g.view.Px(scrollReach))
		if rows := (world.Cell{}).Toward(direction.Dir()).Y; rows != 0 {
			page.scroll(-rows)
		}
		return
	}
	if direction, turned := g.pointer.swipe.Move(to, g.view.Px(swipeReach)); turned && !top.isMenu() {
		g.devices.usePointer()
		g.act(direction)
	}
}

func (g *Game) releasePointer(at image.Point) {
	tapped := g.pointer.down && !g.pointer.swipe.Moved
	g.pointer.down = false
	if tapped {
		g.click(at)
	}
	if g.pointer.finger { // only now, as a tap must find the page as it was drawn
		g.view.Roomy, g.devices.touched = true, true
	}
}

func (g *Game) click(at image.Point) {
	buttons := g.cornerButtons() // as they were drawn, so that a first tap only brings one up
	g.devices.usePointer()
	if b, found := buttonAt(buttons, at); found {
		g.view.Roomy = true // whoever opens the menu this way may be using a finger
		b.press()
	} else {
		g.screens.top().point(at, true)
	}
}

// cornerButtons is the pointer's Esc, if it is in use and there is room beside any panel.
func (g *Game) cornerButtons() []button {
	_, hasItsOwn := g.screens.top().(inputTaker)
	if !g.devices.pointing || hasItsOwn || g.screens.covered() && g.view.Points().X < roomBeside {
		return nil
	}
	side, margin := g.view.Px(cornerButton), g.view.Px(4)
	b := widget.Button{Rect: image.Rect(0, -side, side, 0).Add(image.Pt(margin, g.view.Pixels.Y-margin)), Label: "◄"}
	if !g.screens.covered() {
		b.Icon = g.art.Icon(garden.MenuIcon, true)
	}
	return []button{{Button: b, press: g.escape}}
}
