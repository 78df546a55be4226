package game

import (
	"image"
	"runtime"
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/world"
)

func crashed(t *testing.T) *player {
	p := newPlayer(t, match.Walls, func(c *Config) { c.Settings.Fullscreen = true })
	p.press("Up")
	p.run(100)
	p.sees("Game over")
	return p
}

func TestAResultIsAMenu(t *testing.T) {
	for _, moveDown := range []func(*player){
		func(p *player) { p.press("Down") },
		func(p *player) { p.send(control.Input{Kind: control.Scrolled, Action: control.Down}) },
		func(p *player) { p.send(control.Input{Kind: control.Pointed, At: p.middleOf("Menu")}) },
	} {
		p := crashed(t)
		p.moveMouse()
		if !p.Status().Cursor {
			t.Error("no pointer")
		}
		moveDown(p)
		p.press("Enter")
		p.sees("Home")
		p.doesNotSee("Resume")
		p.choose("Play again")
		p.sees("Arrows or WASD")
	}
}

func TestALateTurnDoesNotMoveTheCursorAndSpaceRetries(t *testing.T) {
	p := crashed(t)
	p.delay = 150 * time.Millisecond
	p.press("Down", "Space")
	p.sees("Arrows or WASD")
}

func TestTheFirstKeyCannotKill(t *testing.T) {
	p := newPlayer(t, match.Maze, func(c *Config) { c.Start = routeToMaze(ring(t, "Ring", "5")) })
	p.press("Up", "Down")
	if p.board().Steps() != 0 || p.Pace() != 0 {
		t.Fatal("it set off")
	}
	p.press("Left")
	if p.head() != (world.Cell{X: 19, Y: 2}) {
		t.Errorf("head %v", p.head())
	}
}

func TestAMatchOfDrawnRoundsIsADraw(t *testing.T) {
	p := newPlayer(t, match.Versus)
	p.settings.LineUp = match.LineUp{match.Arrows, match.WASD}
	p.press("Enter")
	for !p.board().BetweenRounds() {
		p.run(1)
	}
	p.sees("A drawn round")
	p.run(10_000)
	p.sees("A draw", "1. Green: Arrows|0|0|1. Blue: WASD|0|0")
	p.doesNotSee("wins")
}

func TestARecordOfAnotherOpenGameIsNotReplacedByALesserOne(t *testing.T) {
	first := newPlayer(t, match.Walls)
	second := first.computer.launch(t, match.Walls)
	first.reachScore(3)
	first.quit()
	second.reachScore(1)
	if got := second.savedReplay("record-walls-6").Scores[0]; got != 3 {
		t.Errorf("the record's replay scores %d", got)
	}
}

func TestOnlyAScoreThatBeatsAnotherIsARecordAndEqualScoresShareAPlace(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.pick(plainChallenge(1))
	for _, tc := range []struct {
		score int
		note  string
	}{
		{1, "|Score 1|"},
		{1, "Score 1 – equal to the record"},
		{3, "Score 3 – a new record!"},
		{1, "Score 1 – place 2. The record is 3."},
	} {
		p.endWith(tc.score)
		p.sees(tc.note)
		p.press("Enter")
	}
}

func TestATapThatCameTooLateToTurnLeavesTheResult(t *testing.T) {
	p := newPlayer(t, match.Arcade, func(c *Config) { c.Settings.TwoButtons = true })
	p.finger(1, control.Pressed, image.Pt(600, 300))
	p.finger(1, control.Released, image.Pt(600, 300))
	p.run(100)
	p.delay = 200 * time.Millisecond
	p.tap("Menu")
	p.sees("Game over")
	p.delay = time.Second
	p.tap("Menu")
	p.sees("How to play")
}

func TestAFullBoardGivesWayToTheResultAtAKeyButNotAtATurn(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.resize(300, 300)
	p.reachScore(1000)
	p.press("Down")
	p.doesNotSee("You win!")
	p.press("Enter")
	p.sees("You win!")
}

func TestAMazeShowsItsNextMedalInPlay(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		newPlayer(t, match.Maze, inLook(look)).sees("Silver at 65")
	}
}

func TestACopyThatEndsWithTheProgramSaysSo(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.crashEast()
	p.click("Copy result")
	warns := strings.Contains(p.text(), "Paste it before you quit.")
	if warns != (runtime.GOOS != "windows" && runtime.GOOS != "darwin") {
		t.Errorf("on %s: %q", runtime.GOOS, p.text())
	}
}

func TestEnterIsNamedOnlyBesideTheRowThatItChooses(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.crashEast()
	p.sees("Enter|Play again")
	p.press("Down")
	p.doesNotSee("Enter")
}
