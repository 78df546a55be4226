package game

import (
	"image"
	"testing"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestSelectPausesAndCostsNothing(t *testing.T) {
	paused := newPlayer(t, match.Walls)
	paused.pressPad(1, control.Down, control.PauseOnly)
	if phase := paused.own().Phase; phase != screen.Paused {
		t.Errorf("the game is in phase %d", phase)
	}
	inMenu := newPlayer(t, match.Walls)
	inMenu.pressPad(1, control.Down, control.Menu)
	inEditor, _ := editorOn(t, yard)
	for name, p := range map[string]*player{
		"a paused game": paused, "a menu": inMenu, "the editor": inEditor, "a puzzle": newPuzzler(t),
		"a result": crashed(t), "Home": newPlayer(t, match.Classic, onHome),
	} {
		p.pressPad(1, control.None)
		before := p.text()
		p.pressPad(1, control.PauseOnly)
		if after := p.text(); after != before {
			t.Errorf("%s went from %q to %q", name, before, after)
		}
	}
}

// withMenuOn starts the game on a handheld that has no Start.
func withMenuOn(button control.MenuButton) func(*Config) {
	return func(c *Config) {
		onAHandheld(control.XboxPad)(c)
		c.Devices.Pads[0].MenuButton = button
	}
}

func TestHintsNameTheButtonThatStandsInForStart(t *testing.T) {
	newPlayer(t, match.Classic, withMenuOn(control.MenuOnX)).sees("Y: pause", "X: Home")
	p := newPlayer(t, match.Classic, withMenuOn(control.MenuOnY))
	p.sees("Y: Home")
	p.doesNotSee("pause")
}

func TestSwappingLeavesATwoButtonPadAbleToChoose(t *testing.T) {
	p := newPlayer(t, match.Walls, withMenuOn(control.MenuOnB), func(c *Config) { c.Settings.SwapButtons = true })
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Settings")
	p.sees("Volume", "A: choose")
}

// moveMouse moves the mouse along the top edge, where nothing is drawn.
func (p *player) moveMouse() {
	p.send(control.Input{Kind: control.Pointed})
	p.send(control.Input{Kind: control.Pointed, At: image.Pt(100, 0)})
}

func TestInFullScreenTheArrowShowsOnlyAfterAMouseHasMoved(t *testing.T) {
	p := newPlayer(t, match.Classic, onATablet, onHome, func(c *Config) { c.Settings.Fullscreen = true })
	wantArrow := func(want bool, when string) {
		t.Helper()
		if p.Status().Cursor != want {
			t.Errorf("%s, the arrow shows: %v", when, !want)
		}
	}
	wantArrow(false, "at the start")
	p.tap("Settings")
	wantArrow(false, "after a tap")
	p.pressPad(1, control.Down)
	wantArrow(false, "after a pad's press")
	p.moveMouse()
	wantArrow(true, "after the mouse has moved")
	p.press("Down")
	wantArrow(true, "on a menu with a mouse at hand")
}

func TestAnyPadCanTakeAFreeSeat(t *testing.T) {
	p := newPlayer(t, match.Versus)
	for pad := 1; pad <= 6; pad++ {
		p.send(control.Input{Kind: control.PadFound, Pad: pad})
	}
	for _, pad := range []int{5, 6, 1, 4} {
		p.pressPad(pad, control.Confirm)
	}
	p.wantSeats(match.Pad2, match.Pad1, match.Pad3, match.Pad4) // At first, the seat was guessed to be pad 1's.
	p.sees("Menu: Pad 2")

	p.pressPad(2, control.Confirm) // for whom there is no room
	p.pressPad(6, control.Back)
	p.wantSeats(match.Pad2, match.Pad3, match.Pad4)
	p.pressPad(2, control.Confirm)
	p.wantSeats(match.Pad2, match.Pad3, match.Pad4, match.Pad1)

	p.pressPad(5, control.Confirm)
	p.send(control.Input{Kind: control.PadLost, Pad: 6})
	p.doesNotSee("unplugged")
	p.send(control.Input{Kind: control.PadLost, Pad: 5})
	p.sees("Pad 2 is unplugged")
}

// pressTwins presses a pad that is seen as both pad 1 and pad 2.
func (p *player) pressTwins(action control.Action) {
	p.pressPad(1, action)
	p.send(control.Input{Kind: control.PadPressed, Pad: 2, Action: action, Twin: true})
}

func TestTwinPressesCountOnce(t *testing.T) {
	p := newPlayer(t, match.Classic, turnBased)
	p.pressTwins(control.Down)
	p.wantHead(4, 5)
	p.pressTwins(control.Menu)
	p.sees("Resume")

	p = newPlayer(t, match.Versus)
	p.pressTwins(control.Up)
	p.wantSeats(match.Pad1, match.EasyBot)
}

func TestRivalsMayTurnAtTheSameMoment(t *testing.T) {
	p := family(t, 2)
	p.pressPad(1, control.Confirm)
	p.pressTwins(control.Up)
	if turn := p.board().NextTurn(1); turn != world.North {
		t.Errorf("the second snake turns %v", turn)
	}
	p.pressTwins(control.Pause)
	if phase := p.own().Phase; phase != screen.Paused {
		t.Errorf("the game is in phase %d", phase)
	}
}
