package game

import (
	"math/rand/v2"
	"testing"

	"snake/internal/control"
	"snake/internal/game/lobby"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
)

// family is a lobby that so many pads have joined. The first pad works the menu.
func family(t *testing.T, pads int, tweaks ...func(*Config)) *player {
	p := newPlayer(t, match.Versus, tweaks...)
	for pad := 1; pad <= pads; pad++ {
		p.pressPad(pad, control.Confirm)
	}
	return p
}

func (p *player) chooseByPad(pad int, labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		isThere := func() bool { return p.panel().Rows[p.panel().Selected.Row].Label == label }
		for range p.panel().Rows {
			if !isThere() {
				p.pressPad(pad, control.Down)
			}
		}
		if !isThere() {
			p.t.Fatalf("no row %q in %q", label, p.text())
		}
		p.pressPad(pad, control.Confirm)
	}
}

func (p *player) wantLobby() {
	p.t.Helper()
	if _, open := p.top().(*lobby.Lobby); !open {
		p.t.Fatalf("the lobby has closed, and left %q", p.text())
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
		p := family(t, 1)
		p.pressPad(2, button)
		p.wantLobby()
		p.wantSeats(match.Pad1, match.Pad2)
		p.sees("Menu: Pad 1", "B: leave")
		p.pressPad(2, control.Back, control.Back)
		p.wantLobby()
		p.wantSeats(match.Pad1, match.EasyBot)
	}
}

func TestTheFirstPressOfTheFirstPadOnlyJoins(t *testing.T) {
	for _, button := range append(padButtons(), control.Back) {
		p := newPlayer(t, match.Versus)
		p.pressPad(1, button)
		p.wantLobby()
	}
}

func TestGuestsWhoMashChangeNothingButTheirSeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	buttons := append(padButtons(), control.Back)
	for _, row := range []string{"Speed", "Assist"} {
		p := family(t, 1)
		p.chooseByPad(1, row)
		before := p.panel()
		chosen := p.settings.Settings
		for range 100 {
			p.pressPad(2+random.IntN(3), buttons[random.IntN(len(buttons))])
			p.wantLobby()
		}
		chosen.LineUp = p.settings.LineUp
		now := p.panel()
		if now.Title != before.Title || now.Selected != before.Selected || p.settings.Settings != chosen {
			t.Errorf("the cursor is on %v of %s, and the settings are %v", now.Selected, now.Title, p.settings.Settings)
		}
	}
}

func TestTheHostsStartButtonStartsTheMatch(t *testing.T) {
	p := family(t, 2)
	p.pressPad(1, control.Down, control.Menu)
	if game := p.own(); game.Phase != screen.Running || game.Match.Mode != match.Versus {
		t.Errorf("%s is in phase %d", game.Match.Mode, game.Phase)
	}
}

func TestTheHostsBackClosesOnlyALobbyWithoutGuests(t *testing.T) {
	p := family(t, 3)
	p.pressPad(1, control.Back, control.Back, control.Down, control.Up)
	p.wantLobby()
	p.wantSeats(match.Pad2, match.Pad3)
	p.pressPad(1, control.Right) // on Start
	p.wantSeats(match.Pad2, match.Pad3, match.Pad1)

	p = family(t, 1)
	p.pressPad(1, control.Back)
	if p.gameIsCovered() {
		t.Errorf("still on %q", p.text())
	}
}

func TestAParentWhoOnlyMovesTheCursorGetsNoSeat(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Versus")
	p.pressPad(1, control.Confirm)
	p.wantSeats(match.Pad1, match.EasyBot)
	p.pressPad(2, control.Confirm)
	p.moveTo("Speed")
	p.press("Left")
	p.wantSeats(match.Pad1, match.Pad2)
	p.sees("Arrows: choose an empty seat")
	p.choose("White")
	p.wantSeats(match.Pad1, match.Pad2, match.Arrows)
}

func TestAParentWhoHasAskedForASeatKeepsIt(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.press("Right")
	p.pressPad(1, control.Confirm)
	p.wantSeats(match.Arrows, match.Pad1)
}

func TestTheLastGuestToLeaveHandsTheSeatBack(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.press("Down")
	p.pressPad(1, control.Confirm, control.Back)
	p.wantSeats(match.Arrows, match.EasyBot)
}

func TestTheNextPadWorksTheMenuOnceTheHostsIsPulled(t *testing.T) {
	p := family(t, 3)
	p.send(control.Input{Kind: control.PadLost, Pad: 1})
	p.pressPad(3, control.Up)
	p.chooseByPad(3, "Start")
	p.sees("Green: Pad 2    Blue: Pad 3")
}

func TestWhoeverChangesPlayersCanLeaveWithoutClosingTheLobby(t *testing.T) {
	p := family(t, 3)
	p.pressPad(1, control.Confirm)
	p.playToResult()
	p.pressPad(2, control.Down, control.Confirm, control.Back)
	p.wantLobby()
	p.wantSeats(match.Pad1, match.Pad3)
}

func TestBackFromARememberedLineUpLeavesItAsItIs(t *testing.T) {
	p := newPlayer(t, match.Classic, onHome, seated(match.Pad1, match.Pad2))
	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	p.moveTo("Versus")
	p.pressPad(1, control.Confirm, control.Back)
	p.wantSeats(match.Pad1, match.Pad2)
	if !p.isOnHome() {
		t.Errorf("still on %q", p.text())
	}
}
