package versus_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func seated(seats ...match.Seat) func(*game.Config) {
	return func(c *game.Config) { c.Settings.LineUp = match.LineUpOf(seats...) }
}

func TestPeopleJoinByADirectionAndAreRemembered(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Press("S", "S", "D", "K")
	p.PressPad(1, control.Down, control.Down)
	p.Press("Keypad 8") // for whom there is no room
	p.WantSeats(match.Arrows, match.WASD, match.IJKL, match.Pad1)
	p.Press("Enter")
	p.Sees("Green: Arrows    Blue: WASD    White: IJKL    Yellow: Pad 1")

	p = p.Relaunch()
	p.WantSeats(match.Arrows, match.WASD, match.IJKL)
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.WantSeats(match.Arrows, match.WASD, match.IJKL, match.Pad1)
}

func TestASeatedSnakeAnswersItsKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.WASD))
	p.Press("W")
	before := slices.Clone(p.Shapes())
	p.Press("S")
	if slices.Equal(before, p.Shapes()) {
		t.Error("nothing changed")
	}
}

func TestAPadAloneTakesOverTheLobby(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.PressPad(1, control.Confirm, control.Down, control.Down, control.Right)
	p.WantSeats(match.Pad1, match.MediumBot)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	p.WantSeats(match.Arrows, match.MediumBot)
}

func TestBotsComeAndGo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Choose("White", "Yellow", "Yellow")
	p.WantSeats(match.Arrows, match.EasyBot, match.EasyBot, match.MediumBot)
	p.MoveTo("White")
	p.Press("Left")
	p.WantSeats(match.Arrows, match.EasyBot, match.MediumBot)
}

func TestOnlyFreeDevicesThatAreThereAreOffered(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	var offered []match.Seat
	for range 7 {
		p.Choose("Blue")
		offered = append(offered, p.UI.Devices.Players().Seats()[1])
	}
	if want := []match.Seat{"medium", "hard", "wasd", "ijkl", "keypad", "pad2", "easy"}; !slices.Equal(offered, want) {
		t.Errorf("offered %v", offered)
	}
}

func TestAStrangersKeysDoNotSteerALonePerson(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Press("Enter", "W")
	if turn := p.Board().NextTurn(0); turn != world.None {
		t.Errorf("it will turn %v", turn)
	}
}

func TestASavedMatchWhosePadIsGoneTakesAnyKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.PressPad(1, control.Confirm, control.Confirm)
	p.Run(gametest.CountdownSeconds)
	p = p.Relaunch()
	p.Press("Enter", "W")
	if turn := p.Board().NextTurn(0); p.Board().Seats[0] != match.Pad1 || turn != world.North {
		t.Errorf("%v will turn %v", p.Board().Seats, turn)
	}
}

func TestFeastInAnArenaEndsWithAColour(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.HardBot))
	p.Choose("Game", "Arena", "Start")
	p.Sees("1:30")
	p.Run(gametest.CountdownSeconds + 6*match.FeastSeconds)
	p.Sees("0:00", "Length", "1. Blue: Hard bot")
	inBlue := func(s scene.Shape) bool {
		return strings.HasPrefix(s.Text, "Blue wins") && s.Ink == p.UI.Looks.Theme().Rivals[1]
	}
	if !slices.ContainsFunc(p.Shapes(), inBlue) || p.Board().Arena != "meadow" || p.SavedSettings().Arena != "meadow" {
		t.Errorf("%q in %s", p.Text(), p.Board().Arena)
	}
}

func TestAllFourSeatsShowInASmallWindow(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.ResizeTo(320, 240)
	p.Press("W", "I")
	p.Sees("Start", "Green", "Yellow")
}

func TestALatePadFindsItsSeatOnTheBoardToo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.Pad1))
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Press("Escape", "Enter")
	p.Sees("Blue: Pad 1")
}

func TestTheLobbyOffersRoundsFeastAndTogether(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	for _, mode := range []match.Mode{match.Feast, match.Together, match.Versus} {
		p.Choose("Game")
		if p.Board().Mode != mode {
			t.Fatalf("the board behind is for %s, want %s", p.Board().Mode, mode)
		}
	}
	gametest.NewPlayer(t, match.Together).Sees("Together", "Share one score")
}

func TestAnySeatCanBeAssistedAndItsSnakeWaitsAtTheWall(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.WASD, match.EasyBot))
	p.Choose("Assist", "Green", "White")
	p.Press("Escape")
	p.Sees("Green, White")
	p.Choose("Start")
	p.Press("Up")
	p.Run(gametest.CountdownSeconds + 12)
	want := match.Assists{true, false, true}
	if snake := p.Board().World.Snake(0); p.Board().Assisted != want || !snake.Alive() || snake.Head().Y != 0 {
		t.Errorf("assisted %v, with the head on %v", p.Board().Assisted, snake.Head())
	}
	if saved := p.SavedSettings().Assisted; saved != want {
		t.Errorf("saved %v", saved)
	}
}

func TestAssistStaysWithItsPlayerWhenOthersGo(t *testing.T) {
	p := gametest.Family(t, 3)
	p.ChooseByPad(1, "Assist", "White", "Back")
	p.PressPad(2, control.Back)
	p.Sees("Blue  ►")
	p.PressPad(2, control.Confirm)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	if got := p.Board().Assisted; p.Board().Seats[0] != match.Pad3 || got != (match.Assists{true}) {
		t.Errorf("%v are assisted %v", p.Board().Seats, got)
	}
}

func TestTheLobbysSpeedGoesDownToTwoAndLeavesClassicAlone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.MoveTo("Speed")
	p.Press("Left", "Left", "Left", "Left")
	p.Choose("Start")
	p.Run(gametest.CountdownSeconds)
	if p.Pace() != 2 {
		t.Errorf("the pace is %v", p.Pace())
	}
	p = p.Relaunch()
	if p.Board().Speed != 6 || p.Settings.SpeedOf(match.Together) != 2 {
		t.Errorf("Classic has speed %d, and the settings are %v", p.Board().Speed, p.Settings.Settings)
	}
}

func TestTheLobbyChoosesTheGround(t *testing.T) {
	p := gametest.NewPlayer(t, match.Together)
	p.StandsOn(look.Lawn)
	p.Choose("Ground", "Start")
	p.StandsOn(look.Dunes)
}

func TestTheArenaSuitsTheWindowUntilOneIsChosen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	wantArena := func(width, height int, want match.Arena) {
		t.Helper()
		p.ResizeTo(width, height)
		p.MoveTo("Arena")
		p.Sees(want.Layout().Title)
		if p.Board().Arena != want {
			t.Errorf("at %dx%d the arena is %s, want %s", width, height, p.Board().Arena, want)
		}
	}
	wantArena(700, 700, match.Square)
	wantArena(640, 480, match.Meadow)
	wantArena(1920, 1080, match.Meadow)
	p.Press("Left")
	wantArena(1280, 720, match.Square)
}

func seatedByFlag(seats ...match.Seat) func(*game.Config) {
	return func(c *game.Config) {
		c.Settings.LineUp = match.LineUpOf(seats...)
		c.SeatsFromFlag = true
	}
}

func TestSeatsFromTheFlagAreNotSavedWhenSomebodyJoins(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seatedByFlag(match.Arrows, match.HardBot, match.HardBot))
	p.PressPad(1, control.Confirm)
	p.WantSeats(match.Arrows, match.HardBot, match.HardBot, match.Pad1)
	if saved := p.SavedSettings().LineUp; saved != settings.Default().LineUp {
		t.Errorf("saved %v", saved)
	}
}

func TestASeatThatCannotBeTakenIsExplained(t *testing.T) {
	viKeys := func(c *game.Config) { c.Settings.Keys[control.Down][1].Key, _ = control.ParseKey("J") }
	gametest.NewPlayer(t, match.Versus, viKeys, seatedByFlag(match.Arrows, match.IJKL)).Sees("IJKL cannot play")

	p := gametest.NewPlayer(t, match.Versus, seatedByFlag(match.Arrows, match.Pad2))
	p.Sees("Pad 2 is not plugged in.")
	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.DoesNotSee("plugged")
	p.WantSeats(match.Arrows, match.Pad2)
}

func TestOneWhoHasOnlyAPadIsGivenNoKeys(t *testing.T) {
	for _, remembered := range [][]match.Seat{{match.Arrows, match.EasyBot}, {match.Arrows, match.WASD}} {
		p := gametest.NewPlayer(t, match.Versus, seated(remembered...))
		p.Send(control.Input{Kind: control.PadFound, Pad: 1})
		if remembered[1].IsBot() {
			p.DoesNotSee("Arrows")
		}
		p.PressPad(1, control.Up)
		p.WantSeats(match.Pad1, match.EasyBot)
		for range match.VersusSeats() {
			p.ChooseByPad(1, "Blue")
			if seat := p.Board().Seats[1]; !seat.IsBot() {
				t.Fatalf("%s was offered", seat)
			}
		}
		p.DoesNotSee("keys")
	}
}

func TestAFingerHasItsOwnSeatAndIsOfferedNoKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
	p.Tap("Versus")
	p.DoesNotSee("Arrows")
	for range 4 { // once round the bots
		p.Tap("Green")
		if seat := p.SavedSettings().LineUp[0]; seat != match.Touch && !seat.IsBot() {
			t.Fatalf("%s was saved", seat)
		}
	}
	p.Tap("Start")
	p.Sees("Green: Touch")
	p.Stroke(image.Pt(400, 300), image.Pt(400, 200))
	if turn := p.Board().NextTurn(0); turn != world.North {
		t.Errorf("it will turn %v", turn)
	}
}

func TestTheJoiningHintIsNotTheSmallestText(t *testing.T) {
	for _, language := range []locale.Language{"en", "de", "ru"} {
		p := gametest.NewPlayer(t, match.Versus, gametest.Speaking(language))
		hint := p.Panel().Rows[1+world.MaxSnakes].Label
		smallest := math.MaxInt
		hintSize := 0
		for _, shape := range p.Shapes() {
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
	machines := map[match.Seat]func(*game.Config){match.Pad1: gametest.OnAHandheld(control.XboxPad), match.Touch: gametest.OnATablet}
	for seat, device := range machines {
		p := gametest.NewPlayer(t, match.Versus, device, seated(match.Arrows, match.WASD))
		p.WantSeats(seat, match.EasyBot)
		p.SeesNoKeyNamed()
	}
}
