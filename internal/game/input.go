package game

import (
	"slices"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
)

// Handle takes one input. The top screen may use it as it is. Otherwise it is turned into an event.
func (g *Game) Handle(in control.Input) {
	defer g.Update()
	if g.ui.Kiosk && g.kioskTakes(in) {
		return
	}
	if in.Repeat && !g.Repeats(in) || in.Twin && !g.steersARival(in) {
		return
	}
	if in.Pad != 0 {
		in.Pad = g.ui.Devices.PadNumber(in, g.seats())
	}
	if in.Kind == control.PadPressed {
		in.Action = g.ui.Devices.PadAction(in)
	}
	if in.Kind == control.Pressed {
		g.ui.Devices.Finger = in.Finger
	}
	used := g.pointer.follow(in) && g.send(screen.Event{Kind: screen.Raw, Input: in})
	if !used {
		g.interpret(in)
	}
	if in.Kind == control.Released {
		g.endStroke(in.FingerID)
	}
}

// interpret acts on an input that the top screen has not used as it is.
func (g *Game) interpret(in control.Input) {
	switch in.Kind {
	case control.Closed:
		g.screens.Go(route.Quit{})
	case control.FocusLost:
		clear(g.pointer.strokes)
		g.screens.tellGame(screen.Pause)
	case control.LayoutChanged:
		g.ui.Devices.Layout = in.Layout
	case control.KeyPressed:
		g.pressKey(in.Key)
	case control.PadPressed:
		g.pressPad(in)
	case control.PadFound:
		g.ui.Devices.Plug(in.Pad, in.PadModel())
		g.send(screen.Event{Kind: screen.PadsChanged})
	case control.PadLost:
		g.losePad(in.Pad)
	case control.Dropped:
		g.screens.Go(route.OpenFile{Path: in.Path})
	case control.Pressed:
		if !in.Repeat {
			g.pressPointer(in)
		}
	case control.Pointed:
		g.movePointer(in)
	case control.Released:
		g.releasePointer(in)
	case control.RightClicked:
		g.rightClick()
	case control.Scrolled:
		g.turnWheel(in.Action)
	}
}

// send gives an event to the top screen.
func (g *Game) send(e screen.Event) (used bool) { return g.screens.top().Handle(e) }

func (g *Game) pressKey(key control.Keystroke) {
	action, cluster := g.ui.Devices.Keyboard().Lookup(key)
	g.ui.Devices.UseKeys(cluster)
	top := g.screens.top().State()
	// I, J, K and L only steer for a second player.
	if cluster == control.IJKL && !top.SeatsPlayers && !g.screens.Game().HasRivals() {
		action = control.None
	}
	// The arrows work a menu, whatever they are bound to.
	if arrow := control.Arrow(key.Position); top.HasCursor && arrow != control.None {
		action = arrow
	}
	switch {
	case key.Repeat && !g.keyRepeats(action):
	case key.Repeat:
		g.actAgain(action)
	case action == control.Back:
		g.escape()
	default:
		g.act(action)
	}
}

// pressPad lets the shoulder buttons turn the snake, when the player steers with two buttons.
func (g *Game) pressPad(in control.Input) {
	g.ui.Devices.UsePad(in.Pad)
	switch {
	case in.Action == control.None:
	case in.Repeat:
		g.actAgain(in.Action)
	case in.Action == control.StepBack && g.buttonsSteer():
		g.act(control.Left)
	case in.Action == control.StepOn && g.buttonsSteer():
		g.act(control.Right)
	default:
		g.act(in.Action)
	}
}

// Repeats reports whether a held press of a pad, the mouse or a finger acts again.
// Besides directions, that is only so for undo and redo in a game that has them.
func (g *Game) Repeats(held control.Input) bool {
	top := g.screens.top().State()
	canUndo := top.Game.CanUndo && !top.HasCursor
	switch action := g.padAction(held); {
	case action.Steers():
		return g.directionsRepeat()
	case held.Kind == control.Pressed, action == control.Back, action == control.StepOn:
		return canUndo
	}
	return false
}

// padAction is what a pad's press means. The pad may go by another number in the game than in the input.
func (g *Game) padAction(in control.Input) control.Action {
	if in.Pad != 0 {
		in.Pad = g.ui.Devices.PadNumber(in, g.seats())
	}
	return g.ui.Devices.PadAction(in)
}

// directionsRepeat reports whether a held direction acts again. It moves a cursor on, but never steers a snake.
func (g *Game) directionsRepeat() bool {
	top := g.screens.top().State()
	return top.HasCursor && !top.ShowsGame()
}

// Sensitivity is the player's setting, for the sticks.
func (g *Game) Sensitivity() control.Sensitivity { return g.settings.Sensitivity }

// keyRepeats reports whether a held key acts again. It moves a cursor, seeks and undoes, but never steers.
func (g *Game) keyRepeats(action control.Action) bool {
	if action.Steers() {
		return g.directionsRepeat()
	}
	return action.Seeks() || action == control.Undo || action == control.Redo
}

func (g *Game) turnWheel(direction control.Action) {
	if g.screens.top().State().HasCursor {
		g.send(screen.Event{Kind: screen.Wheel, Action: direction})
	}
}

// escape opens the menu of a game that is under way, and anywhere else goes up one level.
func (g *Game) escape() {
	if top := g.screens.top().State(); top.ShowsGame() && !top.HasCursor {
		g.act(control.Menu)
	} else {
		g.act(control.Back)
	}
}

// act does what is the same on every screen, and leaves the rest to the top screen.
func (g *Game) act(action control.Action) {
	switch {
	case action == control.Quit:
		g.screens.Go(route.Quit{})
	case action == control.Fullscreen:
		g.SetFullscreen(!g.settings.Fullscreen)
	case action == control.Mute:
		g.settings.SetMuted(!g.settings.Muted)
	case action == control.PauseOnly:
		g.screens.tellGame(screen.Pause)
	case action == control.Paste && g.Pace() == 0:
		g.screens.Go(route.Paste{})
	default:
		g.send(screen.Event{Kind: screen.Act, Action: action})
	}
}

// actAgain gives the top screen the action of a key or a button that is being held.
func (g *Game) actAgain(action control.Action) {
	g.send(screen.Event{Kind: screen.Act, Action: action, Repeat: true})
}

// steersARival reports whether a press turns a snake in a game between players, who may well press at the same moment.
func (g *Game) steersARival(in control.Input) bool {
	game := g.screens.Game()
	action := g.ui.Devices.PadAction(in)
	turns := action.Steers() || action.Seeks() && g.buttonsSteer()
	return turns && game.HasRivals() && !game.Watched && !g.screens.top().State().HasCursor
}

// seats lists who steers in the topmost game.
func (g *Game) seats() []match.Seat {
	if game := g.screens.Game().Match; game != nil {
		return game.Seats
	}
	return nil
}

// losePad pauses the game only if the pad was in use.
func (g *Game) losePad(pad int) {
	d := g.ui.Devices
	inHand := pad == d.Pad
	d.Unplug(pad)
	if inHand || slices.Contains(g.seats(), match.PadSeat(pad)) {
		g.screens.tellGame(screen.Pause)
	}
	g.send(screen.Event{Kind: screen.PadsChanged})
}
