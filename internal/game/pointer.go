package game

import (
	"image"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/view/scene"
)

// These lengths are in points.
const (
	flickLength = 10 // a stroke of this length steers as it ends, and so is not a tap
	swipeLength = 22 // a stroke of this length steers
)

// pointer is the mouse and the fingers.
type pointer struct {
	strokes    map[int64]*stroke // by FingerID, for each that is down
	newest     int64             // the FingerID of the last press
	presses    int               // how many there have been
	mouseStart *image.Point      // where the mouse was first seen. It counts as used only once it has left there.
}

func newPointer() pointer { return pointer{strokes: map[int64]*stroke{}} }

// stroke is one finger, or the mouse, from its press to its release.
type stroke struct {
	swipe   control.Swipe
	at      image.Point // where it was last seen
	order   int         // the number of the press that began it
	resting bool        // a later finger has come and gone, so lifting this one is not a tap
}

// follow notes which finger an input belongs to, and reports whether a screen may see it as it is.
// Screens see only the newest finger, so that a resting thumb is never in the way.
func (p *pointer) follow(in control.Input) (visible bool) {
	switch in.Kind {
	case control.Pressed, control.RightClicked:
		p.newest = in.FingerID
	case control.Pointed, control.Released:
		return in.FingerID == p.newest || in.FingerID == 0 && len(p.strokes) == 0
	}
	return true
}

func (g *Game) pressPointer(in control.Input) {
	p := &g.pointer
	onButton := in.At.In(g.cornerButton())
	if !g.buttonsSteer() || onButton {
		p.presses++
		p.strokes[in.FingerID] = &stroke{swipe: control.NewSwipe(in.At), at: in.At, order: p.presses}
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
// They never do in a puzzle, which has no match and needs all four directions.
func (g *Game) buttonsSteer() bool {
	game := g.screens.Game()
	return g.settings.TwoButtons && game.Match != nil && !game.Watched && !g.screens.top().State().HasCursor
}

func (g *Game) rightClick() {
	g.ui.Devices.UsePointer()
	if g.buttonsSteer() {
		g.act(control.Right)
	} else {
		g.escape()
	}
}

func (g *Game) movePointer(in control.Input) {
	switch held := g.pointer.strokes[in.FingerID]; {
	case held != nil:
		g.drag(held, in.At)
	case in.FingerID == 0:
		g.hover(in.At)
	case in.FingerID == g.pointer.newest: // The screen took this finger's press, as the editor does to draw.
		g.send(screen.Event{Kind: screen.Hover, At: in.At})
	}
}

func (g *Game) hover(at image.Point) {
	if g.pointer.mouseStart == nil {
		g.pointer.mouseStart = &at
	}
	moved := at.Sub(*g.pointer.mouseStart)
	if max(moved.X, -moved.X, moved.Y, -moved.Y) > g.ui.View.Px(swipeLength) {
		g.ui.Devices.SeeMouse()
		g.pointer.mouseStart = nil
	}
	g.send(screen.Event{Kind: screen.Hover, At: at})
}

// drag scrolls a page, or steers at every turn of the stroke.
func (g *Game) drag(held *stroke, to image.Point) {
	top := g.screens.top().State()
	direction, turned := held.swipe.Move(to, g.strokeLength(swipeLength))
	switch {
	case top.Scrolls && held.swipe.Moved:
		g.send(screen.Event{Kind: screen.Scroll, Pixels: held.at.Y - to.Y})
		held.at = to
	case turned && !top.HasCursor:
		g.ui.Devices.UsePointer()
		g.act(direction)
	}
}

// strokeLength turns points into pixels. The player's sensitivity is for steering, so it never changes what
// counts as a tap on a page.
func (g *Game) strokeLength(points float64) int {
	pixels := g.ui.View.Px(points)
	if g.screens.top().State().HasCursor {
		return pixels
	}
	return scene.Round(g.settings.Sensitivity.Scale(float64(pixels)))
}

func (g *Game) releasePointer(in control.Input) {
	lifted := g.pointer.strokes[in.FingerID]
	if lifted == nil {
		return
	}
	for _, other := range g.pointer.strokes {
		other.resting = other.resting || other.order < lifted.order
	}
	if !lifted.swipe.Moved && !lifted.resting && !g.flick(&lifted.swipe, in.At) {
		g.click(in.At)
	}
}

// flick steers by a short stroke that has just ended, and reports whether it has.
// On a menu or a corner button, such a stroke is a tap by an unsteady hand.
func (g *Game) flick(swipe *control.Swipe, to image.Point) bool {
	top := g.screens.top().State()
	onButton := to.In(g.cornerButton())
	direction := swipe.Flick(to, g.strokeLength(flickLength))
	if direction == control.None || top.HasCursor || top.Scrolls || onButton {
		return false
	}
	g.ui.Devices.UsePointer()
	g.act(direction)
	return true
}

// endStroke forgets a stroke, and learns from it which device the player has. That changes
// the layout, so it waits until now: a tap must find the page as it was drawn.
func (g *Game) endStroke(fingerID int64) {
	delete(g.pointer.strokes, fingerID)
	g.ui.Devices.NoteRelease()
	g.ui.View.ForTouch = g.ui.View.ForTouch || g.ui.Devices.Touched
}

func (g *Game) click(at image.Point) {
	// The button is taken as it was drawn, so that a first tap only brings it up.
	onButton := at.In(g.cornerButton())
	g.ui.Devices.UsePointer()
	if onButton {
		g.escape()
	} else {
		g.send(screen.Event{Kind: screen.Click, At: at})
	}
}
