package game

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/modes/match"
)

// onAHandheld starts the game on a whole screen, with one pad connected.
func onAHandheld(padType control.PadType) func(*Config) {
	return func(c *Config) {
		pads := []control.Input{{Kind: control.PadFound, Pad: 1, PadType: padType}}
		c.Devices = devices.AtStart{NoDesktop: true, Pads: pads}
	}
}

// onATablet starts the game on a whole touch screen.
func onATablet(c *Config) { c.Devices = devices.AtStart{NoDesktop: true, TouchScreen: true} }

func (p *player) seesNoKeyNamed() {
	p.t.Helper()
	for _, key := range []string{"Arrows", "WASD", "Esc", "Enter", "Space", "Ctrl", "F11"} {
		p.doesNotSee(key)
	}
}

func TestTheFirstFrameNamesTheButtonsOfThePadThatIsThere(t *testing.T) {
	for padType, hints := range map[control.PadType][]string{
		control.XboxPad:        {"Y: pause", "Start: Home"},
		control.PlayStationPad: {"Triangle: pause", "Options: Home"},
		control.NintendoPad:    {"Y: pause", "+: Home"},
		control.PlainJoystick:  {"Button 4: pause", "Button 3: Home"},
	} {
		p := newPlayer(t, match.Classic, onAHandheld(padType))
		p.sees(hints...)
		p.seesNoKeyNamed()
		p.press("F1")
		p.sees("Arrows or WASD: move")
	}
}

func TestTheFirstFrameSuitsATouchScreen(t *testing.T) {
	p := newPlayer(t, match.Classic, onATablet)
	p.sees("Swipe or drag: move")
	p.seesNoKeyNamed()
	if len(p.cornerButtons()) == 0 {
		t.Error("there is no button for the menu")
	}
}

func TestAnIdlePadOnADesktopIsNamedBesideTheKeys(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.send(control.Input{Kind: control.PadFound, Pad: 1})
	p.sees("Arrows or D-pad: move", "Esc or Start: Home")
}

func TestAHeldDirectionMovesACursorButNeverASnake(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	held := control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Down, Repeat: true}
	p.pressPad(1, control.Down)
	p.send(held)
	p.wantHead(4, 5)

	p.pressPad(1, control.Menu)
	p.send(held)
	p.send(held)
	if row := p.panel().Selected.Row; row != 2 {
		t.Errorf("the cursor is on row %d", row)
	}
}
