package game

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func (p *player) wantSeats(want ...match.Seat) {
	p.t.Helper()
	if got := p.ui.Devices.LineUp(); !slices.Equal(got, want) {
		p.t.Fatalf("seats %v, want %v", got, want)
	}
}

func seated(seats ...match.Seat) func(*Config) {
	return func(c *Config) { c.Settings.LineUp = match.LineUpOf(seats...) }
}

func TestPeopleJoinByADirectionAndAreRemembered(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.press("S", "S", "D", "K")
	p.pressPad(1, control.Down, control.Down)
	p.press("Keypad 8") // for whom there is no room
	p.wantSeats(match.Arrows, match.WASD, match.IJKL, match.Pad1)
	p.press("Enter")
	p.sees("Green: Arrows    Blue: WASD    White: IJKL    Yellow: Pad 1")

	p = p.relaunch()
	p.wantSeats(match.Arrows, match.WASD, match.IJKL)
	p.send(control.Input{Kind: control.PadFound, Pad: 1})
	p.wantSeats(match.Arrows, match.WASD, match.IJKL, match.Pad1)
}

func TestASeatedSnakeAnswersItsKeys(t *testing.T) {
	p := newPlayer(t, match.Versus, seated(match.Arrows, match.WASD))
	p.press("W")
	before := slices.Clone(p.shapes())
	p.press("S")
	if slices.Equal(before, p.shapes()) {
		t.Error("nothing changed")
	}
}

func TestAPadAloneTakesOverTheLobby(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.pressPad(1, control.Down, control.Down, control.Right)
	p.wantSeats(match.Pad1, match.MediumBot)
	p.send(control.Input{Kind: control.PadLost, Pad: 1})
	p.wantSeats(match.Arrows, match.MediumBot)
}

func TestBotsComeAndGo(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.choose("White", "Yellow", "Yellow")
	p.wantSeats(match.Arrows, match.EasyBot, match.EasyBot, match.MediumBot)
	p.moveTo("White")
	p.press("Left")
	p.wantSeats(match.Arrows, match.EasyBot, match.MediumBot)
}

func TestOnlyFreeDevicesThatAreThereAreOffered(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	var offered []match.Seat
	for range 7 {
		p.choose("Blue")
		offered = append(offered, p.ui.Devices.LineUp()[1])
	}
	if want := []match.Seat{"medium", "hard", "wasd", "ijkl", "keypad", "pad2", "easy"}; !slices.Equal(offered, want) {
		t.Errorf("offered %v", offered)
	}
}

func TestAStrangersKeysDoNotSteerALonePerson(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.press("Enter", "W")
	if turn := p.board().NextTurn(0); turn != world.None {
		t.Errorf("it will turn %v", turn)
	}
}

func TestASavedMatchWhosePadIsGoneTakesAnyKeys(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.pressPad(1, control.Confirm)
	p.run(countdownSeconds)
	p = p.relaunch()
	p.press("Enter", "W")
	if turn := p.board().NextTurn(0); p.board().Seats[0] != match.Pad1 || turn != world.North {
		t.Errorf("%v will turn %v", p.board().Seats, turn)
	}
}

func TestFeastInAnArenaEndsWithAColour(t *testing.T) {
	p := newPlayer(t, match.Versus, seated(match.Arrows, match.HardBot))
	p.choose("Game", "Arena", "Start")
	p.sees("1:30")
	p.run(countdownSeconds + 6*match.FeastSeconds)
	p.sees("0:00", "Hard bot grew to a length of")
	inBlue := func(s scene.Shape) bool {
		return strings.HasPrefix(s.Text, "Blue wins") && s.Ink == p.ui.Looks.Theme().Rivals[1]
	}
	if !slices.ContainsFunc(p.shapes(), inBlue) || p.board().Arena != "meadow" || p.savedSettings().Arena != "meadow" {
		t.Errorf("%q in %s", p.text(), p.board().Arena)
	}
}

func TestAllFourSeatsShowInASmallWindow(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.resize(320, 240)
	p.press("W", "I")
	p.sees("Start", "Green", "Yellow")
}

func TestALatePadFindsItsSeatOnTheBoardToo(t *testing.T) {
	p := newPlayer(t, match.Versus, seated(match.Arrows, match.Pad1))
	p.send(control.Input{Kind: control.PadFound, Pad: 1})
	p.press("Escape", "Enter")
	p.sees("Blue: Pad 1")
}
