package versus_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
	"snake/internal/world"
)

func pull(p *gametest.Player, pad int) { p.Send(control.Input{Kind: control.PadLost, Pad: pad}) }

func TestTheCountdownPutsEachNameByItsSnakeInItsColour(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		for _, size := range []image.Point{{320, 240}, {700, 700}, {1920, 1080}} {
			p := gametest.Family(t, 4, gametest.InLook(look), gametest.Speaking("ru"))
			p.ResizeTo(size.X, size.Y)
			p.PressPad(1, control.Confirm)
			var tags []image.Rectangle
			for snake := range world.MaxSnakes {
				name := p.UI.Devices.SeatName(match.PadSeat(snake + 1))
				i := slices.IndexFunc(p.Shapes(), func(s scene.Shape) bool { return s.Text == name })
				if i < 0 {
					t.Fatalf("no %s in %q", name, p.Text())
				}
				tag := p.Shapes()[i]
				board := p.Board().World.Board()
				head := p.Board().World.Snake(snake).Head()
				sameCorner := (head.X < board.Columns/2) == (p.MiddleOf(name).X < size.X/2) &&
					(head.Y < board.Rows/2) == (p.MiddleOf(name).Y < size.Y/2)
				inTheClear := tag.Rect.In(p.Canvas.Window()) && !slices.ContainsFunc(tags, tag.Rect.Overlaps)
				if tag.Fill != p.Canvas.Theme().Rivals[snake] || !sameCorner || !inTheClear {
					t.Errorf("in %s at %v, %s is at %v in %v", look, size, name, tag.Rect, tag.Fill)
				}
				tags = append(tags, tag.Rect)
			}
			p.Run(gametest.CountdownSeconds)
			p.DoesNotSee(p.UI.Devices.SeatName(match.Pad1))
		}
	}
}

func TestTheResultGivesEveryPlaceAndTheEveningsTally(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus, seated(match.Arrows, match.WASD, match.HardBot))
	p.Press("Enter")
	gametest.PlayToResult(p)
	p.Sees("White wins!", "Rounds|Wins today|1. White: Hard bot|3|1|2. Green: Arrows|0|0|2. Blue: WASD|0|0")

	p.Choose("Change players")
	wantLobby(p)
	p.MoveTo("Blue")
	p.Press("Right", "Right", "Right") // past the free keys, to Nobody
	p.Choose("Play")
	gametest.PlayToResult(p)
	p.Sees("1. Blue: Hard bot|3|2|2. Green: Arrows|0|0")

	p.Computer.Clock = p.Computer.Clock.Add(20 * time.Hour)
	p.Press("Enter")
	gametest.PlayToResult(p)
	p.Sees("1. Blue: Hard bot|3|1|")
}

func TestTheResultOutlastsAMashedButton(t *testing.T) {
	for _, button := range padButtons() {
		p := gametest.Family(t, 2)
		p.PressPad(1, control.Confirm)
		p.Run(10_000)
		p.Delay = 200 * time.Millisecond
		for range 50 {
			p.PressPad(2, button)
			p.Sees("A draw")
		}
		p.ChooseByPad(1, "Change players") // the others are not locked out
		wantLobby(p)
	}
}

func TestTheResultIgnoresTheFirstMomentEvenOfACalmPlayer(t *testing.T) {
	p := gametest.NewPlayer(t, match.Feast)
	p.Press("Enter")
	p.Run(10_000)
	p.Delay = 100 * time.Millisecond
	p.Press("Enter", "R", "Escape")
	p.Click("Play again")
	p.Sees("Length")
	p.Delay = time.Second
	p.Press("Enter")
	p.WantPhase(screen.Running)
}

func TestTogetherKeepsARecordForEachNumberOfPlayers(t *testing.T) {
	home := gametest.NewComputer(t)
	play := func(seats ...match.Seat) (*gametest.Player, int) {
		p := home.Launch(t, match.Together, seated(seats...))
		p.Press("Enter")
		p.Sees("1:30")
		gametest.PlayToResult(p)
		p.CloseWindow()
		return p, p.Board().Score()
	}
	_, ofTwo := play(match.Arrows, match.EasyBot)
	p, ofThree := play(match.Arrows, match.HardBot, match.HardBot)
	p.Sees("Time is up!", fmt.Sprintf("|%d|", ofThree), "|Apples|All games|", "White: Hard bot")
	p.DoesNotSee("wins")
	p, better := play(match.Arrows, match.HardBot)
	p.Sees(fmt.Sprintf("New best!|%d|", better))
	play(match.HardBot, match.HardBot)

	p = home.Launch(t, match.Classic)
	p.FromHome("Records")
	p.Click("Together")
	p.Sees("2 players", fmt.Sprintf("|%d|", better), "3 players", fmt.Sprintf("|%d|", ofThree))
	p.MoveTo("2 players")
	p.Sees(fmt.Sprintf("|%d|", ofTwo))
}

func TestAPulledPadIsNamedAndPlayWaitsForIt(t *testing.T) {
	p := gametest.Family(t, 3)
	p.PressPad(1, control.Confirm)
	p.Run(gametest.CountdownSeconds)
	pull(p, 2)
	pull(p, 3)
	p.Sees("Pad 2 is unplugged", "Pad 3 is unplugged")
	p.Send(control.Input{Kind: control.PadFound, Pad: 3})
	p.PressPad(1, control.Confirm, control.Pause, control.Up, control.Menu)
	p.ChooseByPad(1, "Resume")
	p.ClickAt(image.Pt(300, 300))
	p.WantPhase(screen.Paused)
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Restart")
	p.WantPhase(screen.Paused)

	p.Send(control.Input{Kind: control.PadFound, Pad: 2})
	p.DoesNotSee("unplugged")
	p.PressPad(2, control.Confirm)
	p.WantPhase(screen.Running)
}

func TestAFreeDeviceTakesOverThePulledPadsSnake(t *testing.T) {
	p := gametest.Family(t, 2)
	p.PressPad(1, control.Confirm)
	p.Run(gametest.CountdownSeconds)
	pull(p, 2)
	p.PressPad(3, control.Up)
	p.Sees("Blue: Pad 3")
	p.Run(gametest.CountdownSeconds)
	if heading := p.Board().World.Snake(1).Heading(); heading != world.North {
		t.Errorf("the snake heads %v", heading)
	}
}

func TestASavedMatchWaitsForItsPads(t *testing.T) {
	p := gametest.Family(t, 2)
	p.PressPad(1, control.Confirm)
	p.Run(gametest.CountdownSeconds)
	p = p.Relaunch()
	p.PressPad(1, control.Confirm, control.Confirm)
	p.Sees("Pad 2 is unplugged")
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Change players")
	gametest.WantSeats(p, match.Pad1, match.EasyBot)
}

func TestALonePlayersPulledPadIsNamedToo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.PressPad(2, control.Down)
	pull(p, 2)
	p.Sees("Pad 2 is unplugged", "Paused")
	p.Press("Space", "Space")
	p.DoesNotSee("unplugged")
}

func TestTheNextVisitorToAKioskBeginsANewTally(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk, seated(match.Arrows, match.HardBot))
	for range 2 {
		p.Choose("Versus", "Play")
		gametest.PlayToResult(p)
		p.Sees("1. Blue: Hard bot|3|1|")
		p.Idle(2 * time.Minute)
		p.Press("Enter")
	}
}
