package game_test

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
)

func TestTheFirstFrameNamesTheButtonsOfThePadThatIsThere(t *testing.T) {
	for padType, hints := range map[control.PadType][]string{
		control.XboxPad:        {"Y: pause", "Start: Home"},
		control.PlayStationPad: {"Triangle: pause", "Options: Home"},
		control.NintendoPad:    {"Y: pause", "+: Home"},
		control.PlainJoystick:  {"Button 4: pause", "Button 3: Home"},
	} {
		p := gametest.NewPlayer(t, match.Classic, gametest.OnAHandheld(padType))
		p.Sees(hints...)
		gametest.SeesNoKeyNamed(p)
		p.Press("F1")
		p.Sees("Arrows or WASD: move")
	}
}

func TestTheFirstFrameSuitsATouchScreen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnATablet)
	p.Sees("Swipe or drag: move")
	gametest.SeesNoKeyNamed(p)
	if gametest.CornerButton(p).Empty() {
		t.Error("there is no button for the menu")
	}
}

func TestAnIdlePadOnADesktopIsNamedBesideTheKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Sees("Arrows or D-pad: move", "Esc or Start: Home")
}

func TestAHeldDirectionMovesACursorButNeverASnake(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	held := control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Down, Repeat: true}
	p.PressPad(1, control.Down)
	p.Send(held)
	gametest.WantHead(p, 4, 5)

	p.PressPad(1, control.Menu)
	p.Send(held)
	p.Send(held)
	if p.Focused() != "How to play" {
		t.Errorf("the focus is on %s", p.Focused())
	}
}

// pressButtons presses buttons of a plain joystick, by their numbers.
func pressButtons(p *gametest.Player, buttons ...int) {
	for _, button := range buttons {
		p.Send(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.None, Button: button})
	}
}

func TestTheKeysAreOfferedOnlyOnceAKeyboardHasBeenUsed(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.OnAHandheld(control.XboxPad))
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Settings", "Two buttons")
	gametest.SeesNoKeyNamed(p)
	p.DoesNotSee("Restore the keys")
	p.Press("Down")
	p.Sees("Restore the keys", "Space")
}

func TestChooseAndBackCanBeSwapped(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.OnAHandheld(control.PlayStationPad))
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Settings")
	p.Sees("Cross: change", "Circle: back")
	p.ChooseByPad(1, "Swap buttons")
	p.Sees("Circle: on or off", "Cross: back")
	p.PressPad(1, control.Confirm)
	p.Sees("Resume")
	if !p.SavedSettings().SwapButtons {
		t.Error("the swap was not saved")
	}
}

func TestThePlainJoysticksButtonsCanBeAssigned(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls, gametest.OnAHandheld(control.PlainJoystick))
	pressButtons(p, 3)
	p.ChooseByPad(1, "Settings", "Joystick buttons", "Next")
	pressButtons(p, 1)
	p.Sees("Press a button", "needed elsewhere")
	p.PressPad(1, control.Down)
	p.DoesNotSee("Press a button")

	p.ChooseByPad(1, "Menu")
	pressButtons(p, 10)
	p.ChooseByPad(1, "Choose")
	pressButtons(p, 2)
	p.Sees("Button 2: choose", "Button 1: back")
	if saved := p.SavedSettings().StickButtons; saved != (control.StickButtons{2, 1, 10, 4, 5, 6}) {
		t.Errorf("saved %v", saved)
	}
	pressButtons(p, 10)
	p.Sees("Button 10: menu")
}

func TestARowAddedAtTheTopOfControlsDoesNotUpsetRebinding(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.Press("Escape")
	p.Choose("Settings", "Up 2")
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Sees("Swap buttons", "Up|Press a key")
	p.Press("I")
	p.Sees("Up|Up|I")

	p.MoveTo("Mute 2")
	p.Press("Enter", "N")
	p.Sees("Mute|M|N")
}

func TestHintsCanBeReadOnATelevision(t *testing.T) {
	const leastSize = 26 // pixels, on a screen of 1080 rows
	for _, mode := range []match.Mode{match.Classic, match.Arcade} {
		p := gametest.NewPlayer(
			t,
			mode,
			gametest.OnAHandheld(control.XboxPad),
			func(c *game.Config) { c.Settings.Fullscreen = true },
		)
		p.ResizeTo(1920, 1080)
		for range 2 { // the board, and then Home or the pause menu
			p.Sees(": ")
			for _, shape := range p.Shapes() {
				if strings.Contains(shape.Text, ": ") && shape.TextSize < leastSize {
					t.Errorf("%s: %q has %d pixels", mode, shape.Text, shape.TextSize)
				}
			}
			p.PressPad(1, control.Menu)
		}
	}
}

func TestAKioskNamesNoKeyThatDoesNothingThere(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.Choose("Classic")
	p.Sees("M: mute")
	p.DoesNotSee("F11")
	p.DoesNotSee("Ctrl")
}

func TestAHeldDirectionRepeatsInThePickerTheEditorAndTheLetterGrid(t *testing.T) {
	wantRepeat := func(p *gametest.Player, where string) {
		t.Helper()
		before := slices.Clone(p.Shapes())
		held := control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Right, Repeat: true}
		p.Send(held)
		if !p.Repeats(held) || slices.Equal(p.Shapes(), before) {
			t.Errorf("the cursor stays where it was in %s", where)
		}
	}
	p := gametest.NewPlayer(t, match.Classic, gametest.OnAHandheld(control.XboxPad))
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Maze})
	p.PressPad(1, control.Right)
	wantRepeat(p, "the picker")

	p, _ = gametest.EditorOn(t, gametest.Yard)
	p.PressPad(1, control.Left)
	wantRepeat(p, "the editor")
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Name")
	wantRepeat(p, "the letter grid")
}
