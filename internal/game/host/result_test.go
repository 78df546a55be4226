package host_test

import (
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func TestAResultIsAMenu(t *testing.T) {
	for _, moveDown := range []func(*gametest.Player){
		func(p *gametest.Player) { p.Press("Down") },
		func(p *gametest.Player) { p.Send(control.Input{Kind: control.Scrolled, Action: control.Down}) },
		func(p *gametest.Player) { p.Send(control.Input{Kind: control.Pointed, At: p.MiddleOf("Menu")}) },
	} {
		p := gametest.Crashed(t)
		p.MoveMouse()
		if !p.Status().Cursor {
			t.Error("no pointer")
		}
		moveDown(p)
		p.Press("Enter")
		p.Sees("Home")
		p.DoesNotSee("Resume")
		p.Choose("Play again")
		p.Sees("Arrows or WASD")
	}
}

func TestALateTurnDoesNotMoveTheCursorAndSpaceRetries(t *testing.T) {
	p := gametest.Crashed(t)
	p.Delay = 150 * time.Millisecond
	p.Press("Down", "Space")
	p.Sees("Arrows or WASD")
}

func TestTheFirstKeyCannotKill(t *testing.T) {
	p := gametest.NewPlayer(t, match.Maze, func(c *game.Config) { c.Start = gametest.RouteToMaze(gametest.Ring(t, "Ring", "5")) })
	p.Press("Up", "Down")
	if p.Board().Steps() != 0 || p.Pace() != 0 {
		t.Fatal("it set off")
	}
	p.Press("Left")
	if p.Head() != (world.Cell{X: 19, Y: 2}) {
		t.Errorf("head %v", p.Head())
	}
}

func TestAMatchOfDrawnRoundsIsADraw(t *testing.T) {
	p := gametest.NewPlayer(t, match.Versus)
	p.Settings.LineUp = match.LineUp{match.Arrows, match.WASD}
	p.Press("Enter")
	for !p.Board().BetweenRounds() {
		p.Run(1)
	}
	p.Sees("A drawn round")
	p.Run(10_000)
	p.Sees("A draw", "1. Green: Arrows|0|0|1. Blue: WASD|0|0")
	p.DoesNotSee("wins")
}

func TestARecordOfAnotherOpenGameIsNotReplacedByALesserOne(t *testing.T) {
	first := gametest.NewPlayer(t, match.Walls)
	second := first.Computer.Launch(t, match.Walls)
	first.ReachScore(3)
	first.CloseWindow()
	second.ReachScore(1)
	if got := second.SavedReplay("record-walls-6").Scores[0]; got != 3 {
		t.Errorf("the record's replay scores %d", got)
	}
}

func TestOnlyAScoreThatBeatsAnotherIsARecordAndEqualScoresShareAPlace(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Pick(gametest.PlainChallenge(1))
	for _, tc := range []struct {
		score int
		note  string
	}{
		{1, "|Score 1|"},
		{1, "Score 1 – equal to the record"},
		{3, "Score 3 – a new record!"},
		{1, "Score 1 – place 2. The record is 3."},
	} {
		p.EndWith(tc.score)
		p.Sees(tc.note)
		p.Press("Enter")
	}
}

func TestATapThatCameTooLateToTurnLeavesTheResult(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade, func(c *game.Config) { c.Settings.TwoButtons = true })
	p.Finger(1, control.Pressed, image.Pt(600, 300))
	p.Finger(1, control.Released, image.Pt(600, 300))
	p.Run(100)
	p.Delay = 200 * time.Millisecond
	p.Tap("Menu")
	p.Sees("Game over")
	p.Delay = time.Second
	p.Tap("Menu")
	p.Sees("How to play")
}

func TestAFullBoardGivesWayToTheResultAtAKeyButNotAtATurn(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ResizeTo(300, 300)
	p.ReachScore(1000)
	p.Press("Down")
	p.DoesNotSee("You win!")
	p.Press("Enter")
	p.Sees("You win!")
}

func TestAMazeShowsItsNextMedalInPlay(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		gametest.NewPlayer(t, match.Maze, gametest.InLook(look)).Sees("Silver at 65")
	}
}

func TestACopyThatEndsWithTheProgramSaysSo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	p.CrashEast()
	p.Click("Copy result")
	warns := strings.Contains(p.Text(), "Paste it before you quit.")
	if warns != (runtime.GOOS != "windows" && runtime.GOOS != "darwin") {
		t.Errorf("on %s: %q", runtime.GOOS, p.Text())
	}
}

func TestEnterIsNamedOnlyBesideTheRowThatItChooses(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	p.CrashEast()
	p.Sees("Enter|Play again")
	p.Press("Down")
	p.DoesNotSee("Enter")
}
