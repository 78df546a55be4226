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
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func TestAResultIsAMenu(t *testing.T) {
	for _, moveDown := range []func(*gametest.Player){
		func(p *gametest.Player) { p.Press("Down") },
		func(p *gametest.Player) { p.Send(control.Input{Kind: control.Scrolled, Action: control.Down}) },
		func(p *gametest.Player) { p.Send(control.Input{Kind: control.Pointed, At: p.MiddleOf("Watch")}) },
	} {
		p := gametest.Crashed(t)
		p.MoveMouse()
		if !p.Status().Cursor {
			t.Error("no pointer")
		}
		moveDown(p)
		p.Press("Enter")
		p.Sees("Replay")
		p.Press("Escape")
		p.Choose("Stop watching", "Play again")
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
	p := gametest.NewPlayer(
		t,
		match.Maze,
		func(c *game.Config) { c.Start = gametest.RouteToMaze(gametest.Ring(t, "Ring", "5")) },
	)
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
	gametest.ReachScore(first, 3)
	first.CloseWindow()
	gametest.ReachScore(second, 1)
	if got := second.SavedReplay("record-walls-6").Scores[0]; got != 3 {
		t.Errorf("the record's replay scores %d", got)
	}
}

func TestOnlyAScoreThatBeatsAnotherIsANewBest(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Pick(gametest.PlainChallenge(1))
	for _, tc := range []struct {
		score int
		note  string
	}{
		{1, "|1|11 more for bronze|"},
		{1, "|1|11 more for bronze · Best 1|"},
		{3, "New best!|3|9 more for bronze · Best was 1"},
		{1, "|1|11 more for bronze · Best 3|"},
	} {
		gametest.EndWith(p, tc.score)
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
	p.Tap("Home")
	p.Sees("You hit the wall")
	p.Delay = time.Second
	p.Tap("Home")
	p.Sees("Puzzles")
}

func TestAFullBoardGivesWayToTheResultAtAKeyButNotAtATurn(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ResizeTo(300, 300)
	gametest.ReachScore(p, 1000)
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
	gametest.CrashEast(p)
	p.Click("Copy result")
	warns := strings.Contains(p.Text(), "Paste it before you quit.")
	if warns != (runtime.GOOS != "windows" && runtime.GOOS != "darwin") {
		t.Errorf("on %s: %q", runtime.GOOS, p.Text())
	}
}

func TestKeysThatWereMeantForSteeringDoNotMoveTheFocus(t *testing.T) {
	p := gametest.Crashed(t)
	p.Delay = 300 * time.Millisecond
	p.Press("Down", "Left", "Down")
	if p.Focused() != "Play again" {
		t.Errorf("late turns moved the focus to %s", p.Focused())
	}
	p.Press("Down")
	if p.Focused() != "Watch" || p.Ticks != 1 {
		t.Errorf("after a second, the focus is on %s, with %d ticks", p.Focused(), p.Ticks)
	}
}

func TestBackFromAResultGoesToWhereTheGameWasChosen(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.UI.Nav.Go(route.ChooseMode{Mode: match.Arcade})
	chooser := p.Top()
	p.Choose("Play")
	gametest.CrashEast(p)
	p.PressPad(1, control.Menu)
	p.Sees("You hit the wall") // There is no second menu behind a result.
	p.PressPad(1, control.Back)
	if p.Top() != chooser {
		t.Errorf("got %q", p.Text())
	}
}

func TestTheScoreLineAndTheResultNameTheSameTarget(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	today := challenge.Daily(time.Date(2026, 4, 18, 12, 0, 0, 0, time.UTC))
	p.Computer.Clock = time.Date(2026, 4, 18, 12, 0, 0, 0, time.UTC)
	p.Pick(today)
	gametest.EndWith(p, 2)
	p.Sees("A bronze medal!", "Silver at 3", "1 more for silver")
	p.Press("Enter")
	gametest.EndWith(p, 0)
	p.Sees("Silver at 3", "3 more for silver")
	p.DoesNotSee("bronze")
}

func TestThePauseMenuTellsOfMoreGamesUntilHomeHasBeenSeen(t *testing.T) {
	for _, seen := range []bool{false, true} {
		p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.SeenHome = seen })
		p.Press("Right", "Escape")
		if strings.Contains(p.Text(), "More games are there") == seen {
			t.Errorf("seen is %v: %q", seen, p.Text())
		}
	}
}

func TestAfterANewSpeedTheMenuNoLongerOffersToResume(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.Press("Right", "Escape")
	p.Settings.Speed = 8
	p.DoesNotSee("Resume")
	p.Choose("New game")
	if p.Board().Speed != 8 || p.Board().Steps() != 0 {
		t.Errorf("playing %+v", p.Board().Setup)
	}
}

func TestResumePlaysOnAndBackLeavesTheGamePaused(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.Press("Right", "Escape", "Escape")
	p.WantPhase(screen.Paused)
	p.Press("Escape")
	p.Choose("Resume")
	p.WantPhase(screen.Running)
}
