package game

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func (p *player) wantSeats(want ...match.Seat) {
	p.t.Helper()
	if got := p.ui.Devices.Players().Seats(); !slices.Equal(got, want) {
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
	p.pressPad(1, control.Confirm, control.Down, control.Down, control.Right)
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
		offered = append(offered, p.ui.Devices.Players().Seats()[1])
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
	p.pressPad(1, control.Confirm, control.Confirm)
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
	p.sees("0:00", "Length", "1. Blue: Hard bot")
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

func TestTheLobbyOffersRoundsFeastAndTogether(t *testing.T) {
	p := newPlayer(t, match.Versus)
	for _, mode := range []match.Mode{match.Feast, match.Together, match.Versus} {
		p.choose("Game")
		if p.board().Mode != mode {
			t.Fatalf("the board behind is for %s, want %s", p.board().Mode, mode)
		}
	}
	newPlayer(t, match.Together).sees("Together", "Share one score")
}

func TestAnySeatCanBeAssistedAndItsSnakeWaitsAtTheWall(t *testing.T) {
	p := newPlayer(t, match.Versus, seated(match.Arrows, match.WASD, match.EasyBot))
	p.choose("Assist", "Green", "White")
	p.press("Escape")
	p.sees("Green, White")
	p.choose("Start")
	p.press("Up")
	p.run(countdownSeconds + 12)
	want := match.Assists{true, false, true}
	if snake := p.board().World.Snake(0); p.board().Assisted != want || !snake.Alive() || snake.Head().Y != 0 {
		t.Errorf("assisted %v, with the head on %v", p.board().Assisted, snake.Head())
	}
	if saved := p.savedSettings().Assisted; saved != want {
		t.Errorf("saved %v", saved)
	}
}

func TestAssistStaysWithItsPlayerWhenOthersGo(t *testing.T) {
	p := family(t, 3)
	p.chooseByPad(1, "Assist", "White", "Back")
	p.pressPad(2, control.Back)
	p.sees("Blue  ►")
	p.pressPad(2, control.Confirm)
	p.send(control.Input{Kind: control.PadLost, Pad: 1})
	if got := p.board().Assisted; p.board().Seats[0] != match.Pad3 || got != (match.Assists{true}) {
		t.Errorf("%v are assisted %v", p.board().Seats, got)
	}
}

func TestTheLobbysSpeedGoesDownToTwoAndLeavesClassicAlone(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.moveTo("Speed")
	p.press("Left", "Left", "Left", "Left")
	p.choose("Start")
	p.run(countdownSeconds)
	if p.Pace() != 2 {
		t.Errorf("the pace is %v", p.Pace())
	}
	p = p.relaunch()
	if p.board().Speed != 6 || p.settings.SpeedOf(match.Together) != 2 {
		t.Errorf("Classic has speed %d, and the settings are %v", p.board().Speed, p.settings.Settings)
	}
}

func TestTheLobbyChoosesTheGround(t *testing.T) {
	p := newPlayer(t, match.Together)
	p.standsOn(look.Lawn)
	p.choose("Ground", "Start")
	p.standsOn(look.Dunes)
}

func TestTheArenaSuitsTheWindowUntilOneIsChosen(t *testing.T) {
	p := newPlayer(t, match.Versus)
	wantArena := func(width, height int, want match.Arena) {
		t.Helper()
		p.resize(width, height)
		p.moveTo("Arena")
		p.sees(want.Layout().Title)
		if p.board().Arena != want {
			t.Errorf("at %dx%d the arena is %s, want %s", width, height, p.board().Arena, want)
		}
	}
	wantArena(700, 700, match.Square)
	wantArena(640, 480, match.Meadow)
	wantArena(1920, 1080, match.Meadow)
	p.press("Left")
	wantArena(1280, 720, match.Square)
}

func seatedByFlag(seats ...match.Seat) func(*Config) {
	return func(c *Config) {
		c.Settings.LineUp = match.LineUpOf(seats...)
		c.SeatsFromFlag = true
	}
}

func TestSeatsFromTheFlagAreNotSavedWhenSomebodyJoins(t *testing.T) {
	p := newPlayer(t, match.Versus, seatedByFlag(match.Arrows, match.HardBot, match.HardBot))
	p.pressPad(1, control.Confirm)
	p.wantSeats(match.Arrows, match.HardBot, match.HardBot, match.Pad1)
	if saved := p.savedSettings().LineUp; saved != settings.Default().LineUp {
		t.Errorf("saved %v", saved)
	}
}

func TestASeatThatCannotBeTakenIsExplained(t *testing.T) {
	viKeys := func(c *Config) { c.Settings.Keys[control.Down][1].Key, _ = control.ParseKey("J") }
	newPlayer(t, match.Versus, viKeys, seatedByFlag(match.Arrows, match.IJKL)).sees("IJKL cannot play")

	p := newPlayer(t, match.Versus, seatedByFlag(match.Arrows, match.Pad2))
	p.sees("Pad 2 is not plugged in.")
	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	p.doesNotSee("plugged")
	p.wantSeats(match.Arrows, match.Pad2)
}

func TestOneWhoHasOnlyAPadIsGivenNoKeys(t *testing.T) {
	for _, remembered := range [][]match.Seat{{match.Arrows, match.EasyBot}, {match.Arrows, match.WASD}} {
		p := newPlayer(t, match.Versus, seated(remembered...))
		p.send(control.Input{Kind: control.PadFound, Pad: 1})
		if remembered[1].IsBot() {
			p.doesNotSee("Arrows")
		}
		p.pressPad(1, control.Up)
		p.wantSeats(match.Pad1, match.EasyBot)
		for range match.VersusSeats() {
			p.chooseByPad(1, "Blue")
			if seat := p.board().Seats[1]; !seat.IsBot() {
				t.Fatalf("%s was offered", seat)
			}
		}
		p.doesNotSee("keys")
	}
}

func TestAFingerHasItsOwnSeatAndIsOfferedNoKeys(t *testing.T) {
	p := newPlayer(t, match.Classic, onHome)
	p.tap("Versus")
	p.doesNotSee("Arrows")
	for range 4 { // once round the bots
		p.tap("Green")
		if seat := p.savedSettings().LineUp[0]; seat != match.Touch && !seat.IsBot() {
			t.Fatalf("%s was saved", seat)
		}
	}
	p.tap("Start")
	p.sees("Green: Touch")
	p.stroke(image.Pt(400, 300), image.Pt(400, 200))
	if turn := p.board().NextTurn(0); turn != world.North {
		t.Errorf("it will turn %v", turn)
	}
}

func TestTheJoiningHintIsNotTheSmallestText(t *testing.T) {
	for _, language := range []locale.Language{"en", "de", "ru"} {
		p := newPlayer(t, match.Versus, speaking(language))
		hint := p.panel().Rows[1+world.MaxSnakes].Label
		smallest := math.MaxInt
		hintSize := 0
		for _, shape := range p.shapes() {
			if len(shape.Text) > 10 && strings.HasPrefix(hint, shape.Text) {
				hintSize = shape.TextSize
			} else if shape.Text != "" {
				smallest = min(smallest, shape.TextSize)
			}
		}
		if hintSize < 15 || hintSize <= smallest {
			t.Errorf("in %s the hint has %d pixels, and the smallest text %d", language, hintSize, smallest)
		}
	}
}

func TestTheFirstFrameSeatsTheDeviceThatIsThere(t *testing.T) {
	machines := map[match.Seat]func(*Config){match.Pad1: onAHandheld(control.XboxPad), match.Touch: onATablet}
	for seat, device := range machines {
		p := newPlayer(t, match.Versus, device, seated(match.Arrows, match.WASD))
		p.wantSeats(seat, match.EasyBot)
		p.seesNoKeyNamed()
	}
}
