package game_test

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestSelectPausesAndCostsNothing(t *testing.T) {
	paused := gametest.NewPlayer(t, match.Walls)
	paused.PressPad(1, control.Down, control.PauseOnly)
	if phase := paused.Own().Phase; phase != screen.Paused {
		t.Errorf("the game is in phase %d", phase)
	}
	inMenu := gametest.NewPlayer(t, match.Walls)
	inMenu.PressPad(1, control.Down, control.Menu)
	inEditor, _ := gametest.EditorOn(t, gametest.Yard)
	for name, p := range map[string]*gametest.Player{
		"a paused game": paused, "a menu": inMenu, "the editor": inEditor, "a puzzle": gametest.NewPuzzler(t),
		"a result": gametest.Crashed(t), "Home": gametest.NewPlayer(t, match.Classic, gametest.OnHome),
	} {
		p.PressPad(1, control.None)
		before := p.Text()
		p.PressPad(1, control.PauseOnly)
		if after := p.Text(); after != before {
			t.Errorf("%s went from %q to %q", name, before, after)
		}
	}
}

// withMenuOn starts the game on a handheld that has no Start.
func withMenuOn(button control.MenuButton) func(*game.Config) {
	return func(c *game.Config) {
		gametest.OnAHandheld(control.XboxPad)(c)
		c.Devices.Pads[0].MenuButton = button
	}
}

func TestHintsNameTheButtonThatStandsInForStart(t *testing.T) {
	gametest.NewPlayer(t, match.Classic, withMenuOn(control.MenuOnX)).Sees("Y: pause", "X: Home")
	p := gametest.NewPlayer(t, match.Classic, withMenuOn(control.MenuOnY))
	p.Sees("Y: Home")
	p.DoesNotSee("pause")
}

func TestSwappingLeavesATwoButtonPadAbleToChoose(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Walls,
		withMenuOn(control.MenuOnB),
		func(c *game.Config) { c.Settings.SwapButtons = true },
	)
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Settings")
	p.Sees("Volume", "A: change")
}

func TestInFullScreenTheArrowShowsOnlyAfterAMouseHasMoved(t *testing.T) {
	p := gametest.NewPlayer(
		t,
		match.Classic,
		gametest.OnATablet,
		gametest.OnHome,
		func(c *game.Config) { c.Settings.Fullscreen = true },
	)
	wantArrow := func(want bool, when string) {
		t.Helper()
		if p.Status().Cursor != want {
			t.Errorf("%s, the arrow shows: %v", when, !want)
		}
	}
	wantArrow(false, "at the start")
	p.Tap("Settings")
	wantArrow(false, "after a tap")
	p.PressPad(1, control.Down)
	wantArrow(false, "after a pad's press")
	p.MoveMouse()
	wantArrow(true, "after the mouse has moved")
	p.Press("Down")
	wantArrow(true, "on a menu with a mouse at hand")
}

func TestAnyPadCanTakeAFreeSeat(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	for pad := 1; pad <= 6; pad++ {
		p.Send(control.Input{Kind: control.PadFound, Pad: pad})
	}
	for _, pad := range []int{5, 6, 1, 4} {
		p.PressPad(pad, control.Confirm)
	}
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Pad3, match.Pad4)

	p.PressPad(2, control.Confirm) // for whom there is no room
	p.PressPad(6, control.Back)
	gametest.WantSeats(p, match.Pad1, match.Pad3, match.Pad4)
	p.PressPad(2, control.Confirm)
	gametest.WantSeats(p, match.Pad1, match.Pad3, match.Pad4, match.Pad2)

	p.PressPad(5, control.Menu)
	p.Send(control.Input{Kind: control.PadLost, Pad: 6})
	p.DoesNotSee("unplugged")
	p.Send(control.Input{Kind: control.PadLost, Pad: 5})
	p.Sees("Pad 1 is unplugged")
}

// pressTwins presses a pad that is seen as both pad 1 and pad 2.
func pressTwins(p *gametest.Player, action control.Action) {
	p.PressPad(1, action)
	p.Send(control.Input{Kind: control.PadPressed, Pad: 2, Action: action, Twin: true})
}

func TestTwinPressesCountOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.TurnBased)
	pressTwins(p, control.Down)
	gametest.WantHead(p, 4, 5)
	pressTwins(p, control.Menu)
	p.Sees("Resume")

	p = gametest.NewPlayer(t, match.Versus)
	pressTwins(p, control.Up)
	gametest.WantSeats(p, match.Pad1, match.EasyBot)
}

func TestRivalsMayTurnAtTheSameMoment(t *testing.T) {
	p := gametest.Family(t, 2)
	p.PressPad(1, control.Confirm)
	pressTwins(p, control.Up)
	if turn := p.Board().NextTurn(1); turn != world.North {
		t.Errorf("the second snake turns %v", turn)
	}
	pressTwins(p, control.Pause)
	if phase := p.Own().Phase; phase != screen.Paused {
		t.Errorf("the game is in phase %d", phase)
	}
}
