package versus_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/game/versus"
	"snake/internal/modes/match"
)

func wantLobby(p *gametest.Player) {
	p.T.Helper()
	if _, open := p.Top().(*versus.Lobby); !open {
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
		gametest.WantSeats(p, match.Pad1, match.Pad2)
		p.Sees("Menu: Pad 1", "B: leave")
		p.PressPad(2, control.Back, control.Back)
		wantLobby(p)
		gametest.WantSeats(p, match.Pad1, match.EasyBot)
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
	for _, chosen := range []string{"Feast", "options"} {
		p := gametest.Family(t, 1)
		p.ChooseByPad(1, chosen)
		title, focus, before := p.Top().Title(), p.Focused(), p.Settings.Settings
		for range 100 {
			p.PressPad(2+random.IntN(3), buttons[random.IntN(len(buttons))])
			wantLobby(p)
		}
		before.LineUp = p.Settings.LineUp
		if p.Top().Title() != title || p.Focused() != focus || p.Settings.Settings != before {
			t.Errorf("the focus is on %s of %s, and the settings are %v",
				p.Focused(), p.Top().Title(), p.Settings.Settings)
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

func TestTheHostsBackClosesTheLobbyAndEveryoneKeepsTheirSeat(t *testing.T) {
	p := gametest.Family(t, 3)
	p.ChooseByPad(1, "options")
	p.PressPad(1, control.Back)
	p.Sees("Rounds", "Pad 3", "Start: play")
	p.PressPad(1, control.Back)
	if !p.IsOnHome() {
		t.Errorf("still on %q", p.Text())
	}
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Pad3)
}

func TestAParentCanGiveUpTheirSeatAndTakeAnEmptyOne(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Versus")
	p.PressPad(1, control.Confirm)
	p.PressPad(2, control.Confirm)
	gametest.WantSeats(p, match.Arrows, match.Pad1, match.Pad2)
	for len(p.UI.Devices.Players()) > 2 {
		p.Choose("Green")
	}
	p.MoveTo("Feast")
	gametest.WantSeats(p, match.Pad1, match.Pad2)
	p.Choose("White")
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Arrows)
}

func TestAPadThatJoinsTakesNoPersonsSeat(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Press("Right")
	p.PressPad(1, control.Confirm)
	gametest.WantSeats(p, match.Arrows, match.Pad1)
}

func TestAnyPadTakesAFreeSeatAndIsToldIfThereIsNone(t *testing.T) {
	p := gametest.Family(t, 4)
	p.MoveTo("Feast") // whose help must give way
	p.PressPad(5, control.Confirm)
	p.Sees("All four seats are taken", "Menu: Pad 1")
	p.DoesNotSee("B: leave")
	p.PressPad(3, control.Back)
	p.DoesNotSee("taken")
	p.PressPad(5, control.Confirm)
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Pad4, match.Pad3)
	p.Press("W")
	p.Sees("All four seats are taken")
}

func TestChangePlayersSeatsThoseWhoHaveJustPlayed(t *testing.T) {
	p := gametest.Family(t, 2)
	p.ChooseByPad(1, "Feast", "assist Blue", "Play")
	pull(p, 2)
	p.PressPad(3, control.Up, control.Menu)
	p.ChooseByPad(3, "Change players")
	wantLobby(p)
	want := devices.Players{{Seat: match.Pad1}, {Seat: match.Pad3, Assisted: true}}
	if got := p.UI.Devices.Players(); !slices.Equal(got, want) {
		t.Errorf("seated %v", got)
	}
	p.PressPad(3, control.Menu)
	if p.Board().Mode != match.Feast {
		t.Errorf("the game is %s", p.Board().Mode)
	}
}

func TestTheNextPadWorksTheMenuOnceTheHostsIsPulled(t *testing.T) {
	p := gametest.Family(t, 3)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	p.PressPad(3, control.Up)
	p.ChooseByPad(3, "Play")
	p.Sees("Green: Pad 2    Blue: Pad 3")
}

func TestWhoeverChangesPlayersWorksTheLobby(t *testing.T) {
	p := gametest.Family(t, 3)
	p.PressPad(1, control.Confirm)
	gametest.PlayToResult(p)
	p.ChooseByPad(2, "Change players")
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Pad3)
	p.PressPad(1, control.Confirm)
	p.Sees("Menu: Pad 2")
	p.PressPad(1, control.Back)
	wantLobby(p)
	gametest.WantSeats(p, match.Pad2, match.Pad3)
}

func TestBackFromARememberedLineUpLeavesItAsItIs(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome, seated(match.Pad1, match.Pad2))
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.MoveTo("Versus")
	p.PressPad(1, control.Confirm, control.Back)
	gametest.WantSeats(p, match.Pad1, match.Pad2)
	if !p.IsOnHome() {
		t.Errorf("still on %q", p.Text())
	}
}

func TestAFifthPadThatGetsTheHostsNumberOnlyJoins(t *testing.T) {
	p := gametest.Family(t, 4)
	pull(p, 1)
	p.PressPad(5, control.Confirm)
	wantLobby(p)
	gametest.WantSeats(p, match.Pad1, match.Pad2, match.Pad3, match.Pad4)
}
