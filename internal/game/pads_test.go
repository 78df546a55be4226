package game

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/route"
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
	if p.cornerButton().Empty() {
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

// pressButtons presses buttons of a plain joystick, by their numbers.
func (p *player) pressButtons(buttons ...int) {
	for _, button := range buttons {
		p.send(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.None, Button: button})
	}
}

func TestTheKeysAreOfferedOnlyOnceAKeyboardHasBeenUsed(t *testing.T) {
	p := newPlayer(t, match.Walls, onAHandheld(control.XboxPad))
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Settings", "Controls")
	p.seesNoKeyNamed()
	p.doesNotSee("Restore the keys")
	p.press("Down")
	p.sees("Restore the keys", "Space")
}

func TestChooseAndBackCanBeSwapped(t *testing.T) {
	p := newPlayer(t, match.Walls, onAHandheld(control.PlayStationPad))
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Settings", "Controls")
	p.sees("Cross: choose", "Circle: back")
	p.chooseByPad(1, "Swap buttons")
	p.sees("Circle: choose", "Cross: back")
	p.pressPad(1, control.Confirm)
	p.sees("Volume")
	if !p.savedSettings().SwapButtons {
		t.Error("the swap was not saved")
	}
}

func TestThePlainJoysticksButtonsCanBeAssigned(t *testing.T) {
	p := newPlayer(t, match.Walls, onAHandheld(control.PlainJoystick))
	p.pressButtons(3)
	p.chooseByPad(1, "Settings", "Controls", "Joystick buttons", "Next")
	p.pressButtons(1)
	p.sees("Press a button", "needed elsewhere")
	p.pressPad(1, control.Down)
	p.doesNotSee("Press a button")

	p.chooseByPad(1, "Menu")
	p.pressButtons(10)
	p.chooseByPad(1, "Choose")
	p.pressButtons(2)
	p.sees("Button 2: choose", "Button 1: back")
	if saved := p.savedSettings().StickButtons; saved != (control.StickButtons{2, 1, 10, 4, 5, 6}) {
		t.Errorf("saved %v", saved)
	}
	p.pressButtons(10)
	p.sees("Button 10: menu")
}

func TestARowAddedAtTheTopOfControlsDoesNotUpsetRebinding(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.press("Escape")
	p.choose("Settings", "Controls")
	p.press("Right", "Enter") // the second key of Up, in the top row
	p.send(control.Input{Kind: control.PadFound, Pad: 1})
	p.sees("Swap buttons", "Up|Press a key|Up")
	p.press("I")
	p.sees("Up|I|Up")

	p.moveTo("Mute")
	p.press("Enter", "N")
	p.sees("M|N|Mute")
}

func TestHintsCanBeReadOnATelevision(t *testing.T) {
	const leastSize = 26 // pixels, on a screen of 1080 rows
	for _, mode := range []match.Mode{match.Classic, match.Arcade} {
		p := newPlayer(t, mode, onAHandheld(control.XboxPad), func(c *Config) { c.Settings.Fullscreen = true })
		p.resize(1920, 1080)
		for range 2 { // the board, and then Home or the pause menu
			p.sees(": ")
			for _, shape := range p.shapes() {
				if strings.Contains(shape.Text, ": ") && shape.TextSize < leastSize {
					t.Errorf("%s: %q has %d pixels", mode, shape.Text, shape.TextSize)
				}
			}
			p.pressPad(1, control.Menu)
		}
	}
}

func TestAKioskNamesNoKeyThatDoesNothingThere(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.choose("Classic")
	p.sees("M: mute")
	p.doesNotSee("F11")
	p.doesNotSee("Ctrl")
}

func TestAHeldDirectionRepeatsInThePickerTheEditorAndTheLetterGrid(t *testing.T) {
	wantRepeat := func(p *player, where string) {
		t.Helper()
		before := slices.Clone(p.shapes())
		p.send(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Right, Repeat: true})
		if !p.DirectionsRepeat() || slices.Equal(p.shapes(), before) {
			t.Errorf("the cursor stays where it was in %s", where)
		}
	}
	p := newPlayer(t, match.Classic, onAHandheld(control.XboxPad))
	p.ui.Nav.Go(route.ChooseMode{Mode: match.Maze})
	p.pressPad(1, control.Right)
	wantRepeat(p, "the picker")

	p, _ = editorOn(t, yard)
	p.pressPad(1, control.Left)
	wantRepeat(p, "the editor")
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Name")
	wantRepeat(p, "the letter grid")
}
