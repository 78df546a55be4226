package game

import (
	"slices"

	"snake/internal/control"
	"snake/internal/modes/match"
)

// Handle takes one input.
func (g *Game) Handle(in control.Input) {
	defer g.follow()
	if taker, ok := g.screens.top().(inputTaker); ok && taker.take(in) {
		return
	}
	switch in.Kind {
	case control.Closed:
		g.screens.quit()
	case control.LookedAway:
		g.pointer.down = false
		g.screens.stage().pause()
	case control.LayoutChanged:
		g.devices.layout = in.Layout
	case control.KeyPressed:
		g.pressKey(in.Key)
	case control.PadPressed:
		g.devices.usePad(in.Pad)
		g.act(g.padAction(in.Action))
	case control.PadFound:
		g.devices.plugged[match.PadSeat(in.Pad)] = true
		g.padsChanged()
	case control.Dropped:
		openFile(g.shared, g.screens, in.Path)
	case control.PadLost:
		g.losePad(in.Pad)
		g.padsChanged()
	case control.Pressed:
		g.pressPointer(in)
	case control.Pointed:
		g.movePointer(in.At)
	case control.Released:
		g.releasePointer(in.At)
	case control.RightClicked:
		g.rightClick()
	case control.Scrolled:
		g.scroll(in.Action)
	}
}

func (g *Game) pressKey(key control.Keystroke) {
	action, cluster := g.devices.keyboard().Lookup(key)
	g.devices.useKeys(cluster)
	_, inLobby := g.screens.top().(*lobby)
	if cluster == control.IJKL && !inLobby && !g.screens.stage().board().hasRivals() {
		action = control.None
	}
	if arrow := control.Arrow(key.Position); g.screens.top().isMenu() && arrow != control.None {
		action = arrow
	}
	taker, wantsKeys := g.screens.top().(keyTaker)
	switch {
	case key.Repeat && (wantsKeys || !g.repeats(action)):
	case action == control.Back:
		g.escape()
	case wantsKeys && action != control.Quit:
		taker.takeKey(key.Position)
	default:
		g.act(action)
	}
}

// padAction makes the shoulder buttons the two that steer, where two do.
func (g *Game) padAction(action control.Action) control.Action {
	switch {
	case action == control.StepBack && g.buttonsSteer():
		return control.Left
	case action == control.StepOn && g.buttonsSteer():
		return control.Right
	}
	return action
}

// repeats reports whether a held key acts again: only through a menu or a replay.
func (g *Game) repeats(action control.Action) bool {
	return action.Seeks() || action == control.Undo || action == control.Redo || action.Steers() && g.screens.covered()
}

// scroll moves a menu's cursor. The wheel is nobody's seat, so it joins no lobby.
func (g *Game) scroll(action control.Action) {
	if l, ok := g.screens.top().(*lobby); ok {
		l.menuScreen.act(action)
	} else if g.screens.top().isMenu() {
		g.act(action)
	}
}

// escape closes a menu, or else opens one.
func (g *Game) escape() {
	if g.screens.covered() {
		g.act(control.Back)
	} else {
		g.act(control.Menu)
	}
}

// act does what is the same on every screen, and leaves the rest to the topmost.
func (g *Game) act(action control.Action) {
	switch {
	case action == control.Quit:
		g.screens.quit()
	case action == control.Fullscreen:
		g.settings.SetFullscreen(!g.settings.Fullscreen)
	case action == control.Mute:
		g.settings.SetMuted(!g.settings.Muted)
	case action == control.Paste && g.Pace() == 0:
		pasteChallenge(g.shared, g.screens)
	case action == control.Menu && !g.screens.covered():
		g.screens.openMainMenu()
	default:
		g.screens.top().act(action)
	}
}

func (g *Game) padsChanged() {
	if l, ok := g.screens.top().(*lobby); ok {
		l.preview()
	}
}

// losePad pauses only for a pad that is in use.
func (g *Game) losePad(pad int) {
	delete(g.devices.plugged, match.PadSeat(pad))
	stage := g.screens.stage()
	if pad == g.devices.pad || slices.Contains(stage.board().Seats, match.PadSeat(pad)) {
		stage.pause()
		g.devices.pad = 0
	}
}
