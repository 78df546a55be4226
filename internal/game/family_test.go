package game

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// playToResult lets a game between players run out, and waits until its result takes input.
func (p *player) playToResult() {
	p.t.Helper()
	p.run(10_000)
	p.wantPhase(screen.Ended)
	p.At(p.ui.Clock + 2*time.Second)
}

func (p *player) wantPhase(want screen.Phase) {
	p.t.Helper()
	if got := p.own().Phase; got != want {
		p.t.Fatalf("the phase is %d, want %d, in %q", got, want, p.text())
	}
}

func (p *player) pull(pad int) { p.send(control.Input{Kind: control.PadLost, Pad: pad}) }

func TestTheCountdownPutsEachNameByItsSnakeInItsColour(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		for _, size := range []image.Point{{320, 240}, {700, 700}, {1920, 1080}} {
			p := family(t, 4, inLook(look), speaking("ru"))
			p.resize(size.X, size.Y)
			p.pressPad(1, control.Confirm)
			var tags []image.Rectangle
			for snake := range world.MaxSnakes {
				name := p.ui.Devices.SeatName(match.PadSeat(snake + 1))
				i := slices.IndexFunc(p.shapes(), func(s scene.Shape) bool { return s.Text == name })
				if i < 0 {
					t.Fatalf("no %s in %q", name, p.text())
				}
				tag := p.shapes()[i]
				board := p.board().World.Board()
				head := p.board().World.Snake(snake).Head()
				sameCorner := (head.X < board.Columns/2) == (p.middleOf(name).X < size.X/2) &&
					(head.Y < board.Rows/2) == (p.middleOf(name).Y < size.Y/2)
				inTheClear := tag.Rect.In(p.canvas.Window()) && !slices.ContainsFunc(tags, tag.Rect.Overlaps)
				if tag.Fill != p.canvas.Theme().Rivals[snake] || !sameCorner || !inTheClear {
					t.Errorf("in %s at %v, %s is at %v in %v", look, size, name, tag.Rect, tag.Fill)
				}
				tags = append(tags, tag.Rect)
			}
			p.run(countdownSeconds)
			p.doesNotSee(p.ui.Devices.SeatName(match.Pad1))
		}
	}
}

func TestTheResultGivesEveryPlaceAndTheEveningsTally(t *testing.T) {
	p := newPlayer(t, match.Versus, seated(match.Arrows, match.WASD, match.HardBot))
	p.press("Enter")
	p.playToResult()
	p.sees("White wins!", "Rounds|Wins today|1. White: Hard bot|3|1|2. Green: Arrows|0|0|2. Blue: WASD|0|0")

	p.press("Down", "Enter") // Change players
	p.wantLobby()
	p.moveTo("Blue")
	p.press("Right", "Right", "Right") // past the free keys, to Nobody
	p.choose("Start")
	p.playToResult()
	p.sees("1. Blue: Hard bot|3|2|2. Green: Arrows|0|0")

	p.computer.clock = p.computer.clock.Add(20 * time.Hour)
	p.press("Enter")
	p.playToResult()
	p.sees("1. Blue: Hard bot|3|1|")
}

func TestTheResultOutlastsAMashedButton(t *testing.T) {
	for _, button := range padButtons() {
		p := family(t, 2)
		p.pressPad(1, control.Confirm)
		p.run(10_000)
		p.delay = 200 * time.Millisecond
		for range 50 {
			p.pressPad(2, button)
			p.sees("A draw")
		}
		p.pressPad(1, control.Down, control.Confirm) // the others are not locked out
		p.wantLobby()
	}
}

func TestTheResultIgnoresTheFirstMomentEvenOfACalmPlayer(t *testing.T) {
	p := newPlayer(t, match.Feast)
	p.press("Enter")
	p.run(10_000)
	p.delay = 100 * time.Millisecond
	p.press("Enter", "R", "Escape")
	p.click("Play again")
	p.sees("Length")
	p.delay = time.Second
	p.press("Enter")
	p.wantPhase(screen.Running)
}

func TestTogetherKeepsARecordForEachNumberOfPlayers(t *testing.T) {
	home := newComputer(t)
	play := func(seats ...match.Seat) (*player, int) {
		p := home.launch(t, match.Together, seated(seats...))
		p.press("Enter")
		p.sees("1:30")
		p.playToResult()
		p.quit()
		return p, p.board().Score()
	}
	_, ofTwo := play(match.Arrows, match.EasyBot)
	p, ofThree := play(match.Arrows, match.HardBot, match.HardBot)
	p.sees("Time is up!", fmt.Sprintf("|Score %d|", ofThree), "Apples today", "White: Hard bot")
	p.doesNotSee("wins")
	p, better := play(match.Arrows, match.HardBot)
	p.sees(fmt.Sprintf("Score %d – a new record!", better))
	play(match.HardBot, match.HardBot)

	p = home.launch(t, match.Classic)
	p.fromHome("Records", "Together")
	p.sees(fmt.Sprint("2 players: ", better), fmt.Sprint("3 players: ", ofThree))
	p.choose(fmt.Sprint("2 players: ", better))
	p.sees(fmt.Sprintf("|2|%d|", ofTwo), "Watch the record")
}

func TestAPulledPadIsNamedAndPlayWaitsForIt(t *testing.T) {
	p := family(t, 3)
	p.pressPad(1, control.Confirm)
	p.run(countdownSeconds)
	p.pull(2)
	p.pull(3)
	p.sees("Pad 2 is unplugged", "Pad 3 is unplugged")
	p.send(control.Input{Kind: control.PadFound, Pad: 3})
	p.pressPad(1, control.Confirm, control.Pause, control.Up, control.Menu)
	p.chooseByPad(1, "Resume")
	p.clickAt(image.Pt(300, 300))
	p.wantPhase(screen.Paused)
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Restart")
	p.wantPhase(screen.Paused)

	p.send(control.Input{Kind: control.PadFound, Pad: 2})
	p.doesNotSee("unplugged")
	p.pressPad(2, control.Confirm)
	p.wantPhase(screen.Running)
}

func TestAFreeDeviceTakesOverThePulledPadsSnake(t *testing.T) {
	p := family(t, 2)
	p.pressPad(1, control.Confirm)
	p.run(countdownSeconds)
	p.pull(2)
	p.pressPad(3, control.Up)
	p.sees("Blue: Pad 3")
	p.run(countdownSeconds)
	if heading := p.board().World.Snake(1).Heading(); heading != world.North {
		t.Errorf("the snake heads %v", heading)
	}
}

func TestASavedMatchWaitsForItsPads(t *testing.T) {
	p := family(t, 2)
	p.pressPad(1, control.Confirm)
	p.run(countdownSeconds)
	p = p.relaunch()
	p.pressPad(1, control.Confirm, control.Confirm)
	p.sees("Pad 2 is unplugged")
	p.pressPad(1, control.Menu)
	p.chooseByPad(1, "Change players")
	p.wantSeats(match.Pad1, match.EasyBot)
}

func TestALonePlayersPulledPadIsNamedToo(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.pressPad(2, control.Down)
	p.pull(2)
	p.sees("Pad 2 is unplugged", "Paused")
	p.press("Space", "Space")
	p.doesNotSee("unplugged")
}

func TestTheNextVisitorToAKioskBeginsANewTally(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk, seated(match.Arrows, match.HardBot))
	for range 2 {
		p.choose("Versus", "Start")
		p.playToResult()
		p.sees("1. Blue: Hard bot|3|1|")
		p.idle(2 * time.Minute)
		p.press("Enter")
	}
}
