package versus_test

import (
	"math/rand/v2"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/lobby"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
)

func wantLobby(p *gametest.Player) {
	p.T.Helper()
	if _, open := p.Top().(*lobby.Lobby); !open {
		p.T.Fatalf("the lobby has closed, and left %q", p.Text())
	}
}

func padButtons() []control.Action {
	return []control.Action{
		control.Up, control.Down, control.Left, control.Right, control.Confirm,
		control.Pause, control.Menu, control.StepBack, control.StepOn, control.PauseOnly, control.None,
	}
}

func TestAnyButtonOfANewPadJoinsAndBackLeaves(t *testing.T) {
	for _, button := range padButtons() {
		p := gametest.Family(t, 1)
		p.PressPad(2, button)
		wantLobby(p)
		p.WantSeats(match.Pad1, match.Pad2)
		p.Sees("Menu: Pad 1", "B: leave")
		p.PressPad(2, control.Back, control.Back)
		wantLobby(p)
		p.WantSeats(match.Pad1, match.EasyBot)
	}
}

func TestTheFirstPressOfTheFirstPadOnlyJoins(t *testing.T) {
	for _, button := range append(padButtons(), control.Back) {
		p := gametest.NewPlayer(t, match.Versus)
		p.PressPad(1, button)
		wantLobby(p)
	}
}

func TestGuestsWhoMashChangeNothingButTheirSeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	buttons := append(padButtons(), control.Back)
	for _, row := range []string{"Speed", "Assist"} {
		p := gametest.Family(t, 1)
		p.ChooseByPad(1, row)
		before := p.Panel()
		chosen := p.Settings.Settings
		for range 100 {
			p.PressPad(2+random.IntN(3), buttons[random.IntN(len(buttons))])
			wantLobby(p)
		}
		chosen.LineUp = p.Settings.LineUp
		now := p.Panel()
		if now.Title != before.Title || now.Selected != before.Selected || p.Settings.Settings != chosen {
			t.Errorf("the cursor is on %v of %s, and the settings are %v", now.Selected, now.Title, p.Settings.Settings)
		}
	}
}

func TestTheHostsStartButtonStartsTheMatch(t *testing.T) {
	p := gametest.Family(t, 2)
	p.PressPad(1, control.Down, control.Menu)
	if game := p.Own(); game.Phase != screen.Running || game.Match.Mode != match.Versus {
		t.Errorf("%s is in phase %d", game.Match.Mode, game.Phase)
	}
}

func TestTheHostsBackClosesOnlyALobbyWithoutGuests(t *testing.T) {
	p := gametest.Family(t, 3)
	p.PressPad(1, control.Back, control.Back, control.Down, control.Up)
	wantLobby(p)
	p.WantSeats(match.Pad2, match.Pad3)
	p.PressPad(1, control.Right) // on Start
	p.WantSeats(match.Pad2, match.Pad3, match.Pad1)

	p = gametest.Family(t, 1)
	p.PressPad(1, control.Back)
	if p.GameIsCovered() {
		t.Errorf("still on %q", p.Text())
	}
}

func TestAParentWhoOnlyMovesTheCursorGetsNoSeat(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Versus")
	p.PressPad(1, control.Confirm)
	p.WantSeats(match.Pad1, match.EasyBot)
	p.PressPad(2, control.Confirm)
	p.MoveTo("Speed")
	p.Press("Left")
	p.WantSeats(match.Pad1, match.Pad2)
	p.Sees("Arrows: choose an empty seat")
	p.Choose("White")
	p.WantSeats(match.Pad1, match.Pad2, match.Arrows)
}

func TestAParentWhoHasAskedForASeatKeepsIt(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Press("Right")
	p.PressPad(1, control.Confirm)
	p.WantSeats(match.Arrows, match.Pad1)
}

func TestTheLastGuestToLeaveHandsTheSeatBack(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Press("Down")
	p.PressPad(1, control.Confirm, control.Back)
	p.WantSeats(match.Arrows, match.EasyBot)
}

func TestTheNextPadWorksTheMenuOnceTheHostsIsPulled(t *testing.T) {
	p := gametest.Family(t, 3)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	p.PressPad(3, control.Up)
	p.ChooseByPad(3, "Start")
	p.Sees("Green: Pad 2    Blue: Pad 3")
}

func TestWhoeverChangesPlayersCanLeaveWithoutClosingTheLobby(t *testing.T) {
	p := gametest.Family(t, 3)
	p.PressPad(1, control.Confirm)
	p.PlayToResult()
	p.PressPad(2, control.Down, control.Confirm, control.Back)
	wantLobby(p)
	p.WantSeats(match.Pad1, match.Pad3)
}

func TestBackFromARememberedLineUpLeavesItAsItIs(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome, seated(match.Pad1, match.Pad2))
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.MoveTo("Versus")
	p.PressPad(1, control.Confirm, control.Back)
	p.WantSeats(match.Pad1, match.Pad2)
	if !p.IsOnHome() {
		t.Errorf("still on %q", p.Text())
	}
}
