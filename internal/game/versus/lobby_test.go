package versus_test

import (
	"image"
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
	"snake/internal/view/scene/scenetest"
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
	gametest.WantSeats(p, match.Arrows, match.WASD, match.IJKL, match.Pad1)
	p.Press("Enter")
	p.Sees("Green: Arrows    Blue: WASD    White: IJKL    Yellow: Pad 1")

	p = p.Relaunch()
	gametest.WantSeats(p, match.Arrows, match.WASD, match.IJKL)
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	gametest.WantSeats(p, match.Arrows, match.WASD, match.IJKL, match.Pad1)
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
	p.PressPad(1, control.Confirm)
	p.ChooseByPad(1, "Blue")
	gametest.WantSeats(p, match.Pad1, match.MediumBot)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	gametest.WantSeats(p, match.Arrows, match.MediumBot)
}

func TestBotsComeAndGo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Choose("White", "Yellow", "Yellow")
	gametest.WantSeats(p, match.Arrows, match.EasyBot, match.EasyBot, match.MediumBot)
	p.MoveTo("White")
	p.Press("Left")
	gametest.WantSeats(p, match.Arrows, match.EasyBot, match.MediumBot)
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
	p.Choose("Feast", "options", "Arena")
	p.Press("Escape")
	p.Choose("Play")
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
	p.Sees("Play", "Rounds", "Feast", "Together", "Arrows", "WASD", "IJKL", "Join")
	if p.Layout().Scrolls() {
		t.Error("the lobby scrolls")
	}
}

func TestALatePadFindsItsSeatOnTheBoardToo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.Pad1))
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Press("Enter")
	p.Sees("Blue: Pad 1")
}

func TestTheLobbyOffersRoundsFeastAndTogether(t *testing.T) {
	games := map[string]match.Mode{"Rounds": match.Versus, "Feast": match.Feast, "Together": match.Together}
	for title, mode := range games {
		p := gametest.NewPlayer(t, match.Together)
		p.MoveTo("Together")
		p.Sees("Share one score")
		p.Choose(title, "Play")
		p.Press("Escape")
		if p.Board().Mode != mode || p.Top().Title() != title {
			t.Errorf("%s begins %s, which is called %s", title, p.Board().Mode, p.Top().Title())
		}
	}
}

func TestTheLobbyNamesJustTheKeysThatJoin(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Sees("To join, press a button on a pad, or W, I or Keypad 8.")
	p.Press("Keypad 8")
	p.Sees("or W or I.")
	p.Press("W")
	p.Sees("or I.")
	p.Press("I")
	p.DoesNotSee("To join")
	gametest.WantSeats(p, match.Arrows, match.Keypad, match.WASD, match.IJKL)
}

func TestTheArrowsWorkTheLobbyWhenOtherKeysSteer(t *testing.T) {
	rebound := func(c *game.Config) { c.Settings.Keys[control.Up][0].Key, _ = control.ParseKey("T") }
	p := gametest.NewPlayer(t, match.Versus, rebound)
	p.Press("Up")
	gametest.WantSeats(p, match.Arrows, match.EasyBot)
	if p.Focused() == "Play" {
		t.Error("the focus has not moved")
	}
}

func TestEveryControlOfTheLobbyCanBeReachedAndRead(t *testing.T) {
	sizes := []image.Point{{320, 240}, {480, 320}, {640, 480}, {700, 700}, {480, 800}, {1920, 1080}}
	for _, language := range []locale.Language{"en", "de", "ru"} {
		p := gametest.NewPlayer(t, match.Versus, gametest.Speaking(language), seated(match.Arrows, match.Keypad))
		for range 3 {
			for _, size := range sizes {
				p.ResizeTo(size.X, size.Y)
				p.Draw(p.Canvas)
				scenetest.WantLegible(t, p.Canvas, p.Canvas.Window())
				layout := p.Layout()
				if len(gametest.Ways(layout)) != len(layout.Controls) || layout.Scrolls() && size.Y >= 480 {
					t.Errorf("in %s at %v, something is out of reach or out of sight: %q", language, size, p.Text())
				}
			}
			p.Choose(p.UI.ColourName(3))
		}
	}
}

func TestAnySeatCanBeAssistedAndItsSnakeWaitsAtTheWall(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.WASD, match.EasyBot))
	p.Choose("assist Green", "assist White", "Play")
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
	p.ChooseByPad(1, "assist White")
	p.PressPad(2, control.Back, control.Confirm)
	pull(p, 1)
	p.Choose("Play")
	if got := p.Board().Assisted; p.Board().Seats[0] != match.Pad3 || got != (match.Assists{true}) {
		t.Errorf("%v are assisted %v", p.Board().Seats, got)
	}
}

func TestTheLobbysSpeedGoesDownToTwoAndLeavesClassicAlone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Choose("options")
	p.MoveTo("Speed")
	p.Press("Left", "Left", "Left", "Left", "Escape")
	p.Sees("Square · Lawn · 2 steps/s")
	p.Choose("Play")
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
	p.Sees("Lawn")
	p.Choose("options", "Ground")
	p.Press("Escape")
	p.Choose("Play")
	gametest.StandsOn(p, look.Dunes)
}

func TestTheArenaSuitsTheWindowUntilOneIsChosen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Choose("options")
	wantArena := func(width, height int, want match.Arena) {
		t.Helper()
		p.ResizeTo(width, height)
		p.MoveTo("Arena")
		p.Sees(want.Layout().Title)
	}
	wantArena(700, 700, match.Square)
	wantArena(640, 480, match.Meadow)
	wantArena(1920, 1080, match.Meadow)
	p.Press("Left")
	wantArena(1280, 720, match.Square)
	p.Press("Escape")
	p.Choose("Play")
	if p.Board().Arena != match.Square {
		t.Errorf("the game is in %s", p.Board().Arena)
	}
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
	gametest.WantSeats(p, match.Arrows, match.HardBot, match.HardBot, match.Pad1)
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
	gametest.WantSeats(p, match.Arrows, match.Pad2)
}

func TestOneWhoHasOnlyAPadIsGivenNoKeys(t *testing.T) {
	for _, remembered := range [][]match.Seat{{match.Arrows, match.EasyBot}, {match.Arrows, match.WASD}} {
		p := gametest.NewPlayer(t, match.Versus, seated(remembered...))
		p.Send(control.Input{Kind: control.PadFound, Pad: 1})
		if remembered[1].IsBot() {
			p.DoesNotSee("Arrows")
		}
		p.PressPad(1, control.Up)
		gametest.WantSeats(p, match.Pad1, match.EasyBot)
		for range match.VersusSeats() {
			p.ChooseByPad(1, "Blue")
			if seat := p.UI.Devices.Players()[1].Seat; !seat.IsBot() {
				t.Fatalf("%s was offered", seat)
			}
		}
		p.Sees("To join, press a button on a pad.")
	}
}

func TestAFingerHasItsOwnSeatAndIsOfferedNoKeys(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.OnHome)
	p.Tap("Versus")
	p.DoesNotSee("Arrows")
	for range 4 { // once round the bots
		p.Tap(p.UI.Devices.SeatName(p.UI.Devices.Players()[0].Seat))
		if seat := p.SavedSettings().LineUp[0]; seat != match.Touch && !seat.IsBot() {
			t.Fatalf("%s was saved", seat)
		}
	}
	p.Tap("Play")
	p.Sees("Green: Touch")
	p.Stroke(image.Pt(400, 300), image.Pt(400, 200))
	if turn := p.Board().NextTurn(0); turn != world.North {
		t.Errorf("it will turn %v", turn)
	}
}

func TestTheFirstFrameSeatsTheDeviceThatIsThere(t *testing.T) {
	machines := map[match.Seat]func(*game.Config){
		match.Pad1: gametest.OnAHandheld(control.XboxPad), match.Touch: gametest.OnATablet,
	}
	for seat, device := range machines {
		p := gametest.NewPlayer(t, match.Versus, device, seated(match.Arrows, match.WASD))
		gametest.WantSeats(p, seat, match.EasyBot)
		gametest.SeesNoKeyNamed(p)
	}
}
