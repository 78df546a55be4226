package game

import (
	"slices"

	"snake/internal/control"
	"snake/internal/match"
)

// Handle takes one input.
func (g *Game) Handle(in control.Input) {
	switch in.Kind {
	case control.Closed:
		g.quit()
	case control.LookedAway:
		g.pause()
	case control.PadLost:
		if in.Pad == g.pad || slices.Contains(g.play.Seats, match.PadSeat(in.Pad)) {
			g.pause()
			g.pad = 0
		}
	case control.LayoutChanged:
		g.layout = in.Layout
	case control.KeyPressed:
		g.pad = 0
		g.pressKey(in.Key)
	case control.PadPressed:
		g.pad, g.device = in.Pad, match.PadSeat(in.Pad)
		g.act(in.Action)
	case control.Pointed, control.Clicked:
		g.point(in.At, in.Kind == control.Clicked)
	case control.RightClicked:
		g.act(g.backOrMenu())
	case control.Scrolled:
		if len(g.menus) > 0 {
			g.act(in.Action)
		}
	}
}

func (g *Game) pressKey(key control.Keystroke) {
	action, cluster := g.keyboard().Lookup(key)
	if cluster == control.IJKL && g.play.Mode != match.Versus {
		action = control.None
	}
	g.device = keyboardSeats()[cluster]
	if arrow := control.Arrow(key.Position); arrow != control.None && len(g.menus) > 0 {
		action = arrow
	}
	switch {
	case key.Repeat && (len(g.menus) == 0 || !action.Steers() || g.capture != nil):
		// A held key only scrolls through a menu.
	case action == control.Back:
		g.act(g.backOrMenu())
	case g.capture != nil && action != control.Quit:
		g.bind(key)
	default:
		g.act(action)
	}
}

func (g *Game) backOrMenu() control.Action {
	if len(g.menus) > 0 {
		return control.Back
	}
	return control.Menu
}

// act gives an action to the topmost thing that can use it.
func (g *Game) act(action control.Action) {
	switch {
	case action == control.Quit:
		g.quit()
	case g.capture != nil:
		g.capture = nil
	case action == control.Fullscreen:
		g.toggleFullscreen()
	case action == control.Mute:
		g.setMuted(!g.settings.Muted)
	case len(g.menus) > 0:
		g.navigate(action)
	case action == control.Menu:
		g.openMenu()
	default:
		g.control(action)
	}
}
