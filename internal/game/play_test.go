package game

import (
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/world"
)

func TestFirstKeyMovesAtOnce(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.sees("Size 1   High score 1", "Arrows or WASD")
	p.press("Space", "Enter", "X")
	if p.Pace() != 0 {
		t.Fatal("started without a direction")
	}
	p.press("A")
	if p.head() != (world.Cell{X: 3, Y: 4}) || p.Pace() != 6 || p.text() != "Size 2   High score 2" {
		t.Errorf("head %v, pace %v, screen %q", p.head(), p.Pace(), p.text())
	}
	if title := p.Status().Title; title != "Snake - Size 2, High score 2" {
		t.Errorf("title %q", title)
	}
}

func TestAutoRepeatDoesNotSteer(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right")
	p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyUp, Repeat: true}})
	p.run(1)
	if p.head() != (world.Cell{X: 6, Y: 4}) {
		t.Errorf("head %v", p.head())
	}
}

func TestPausingTakesNoStep(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right", "P")
	p.sees("Paused")
	p.press("Space", "Space", "Down")
	if p.board().Steps() != 1 || p.Pace() != 6 {
		t.Fatalf("%d steps, pace %v", p.board().Steps(), p.Pace())
	}
	p.run(1)
	if p.head() != (world.Cell{X: 5, Y: 5}) {
		t.Errorf("the arrow that resumed did not steer: head %v", p.head())
	}
}

func TestOnlyARealResizeResets(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right", "Down")
	p.resize(700, 700)
	doubled := viewOf(1400, 1400)
	doubled.Scale = 2
	p.Resize(doubled)
	p.sees("Size 2")
	p.resize(701, 700)
	p.sees("Size 1   High score 2")
	p.press("Up")
	if p.head() != (world.Cell{X: 4, Y: 3}) {
		t.Errorf("a turn outlived the reset: head %v", p.head())
	}
}

func TestOnlyLosingThePadInUsePauses(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.pressPad(2, control.Right)
	p.send(control.Input{Kind: control.PadLost, Pad: 1})
	if p.Pace() == 0 {
		t.Error("an idle pad paused the game")
	}
	p.send(control.Input{Kind: control.PadLost, Pad: 2})
	p.sees("Paused")
}

func TestWallsGameOver(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.reachScore(2)
	p.run(100)
	p.sees("Game over", "You hit the wall.", "|Score 2|")

	p.press("Enter")
	p.sees("Score 0   High score 2")
	p.reachScore(1)
	p.run(100)
	p.sees("Score 1 – place 2. The record is 2.")

	p.click("Play again")
	p.press("Right")
	p.run(4)
	p.press("Up", "Left", "Down")
	p.run(3)
	p.sees("You ran into yourself.", "Score 0. The record is 2.")
	if len(p.savedScores().Entries) != 2 {
		t.Errorf("saved %+v", p.savedScores().Entries)
	}
}

func TestWallsWin(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.resize(300, 300)
	p.reachScore(1000)
	p.doesNotSee("You win!")
	ended := p.ui.Clock
	p.run(10)
	p.sees("You win!", "|Score 95|")
	if admired := p.ui.Clock - ended; admired < 3*time.Second || p.Pace() != 0 {
		t.Errorf("the full board was in view for %v, and the pace is %v", admired, p.Pace())
	}
}

func TestRecordIsSavedAtOnceAndOtherRunsWhenLeft(t *testing.T) {
	p, table := newPlayer(t, match.Classic), scores.Table{Mode: "classic", Speed: 6}
	p.reachScore(7)
	if p.savedScores().High(table) != 7 {
		t.Fatalf("saved %+v", p.savedScores())
	}
	p.resize(800, 480)
	p.resize(800, 481) // a board that nobody played
	p.press("Right")
	p.run(4)
	p.press("Up", "Left", "Down")
	p.run(3)
	p.sees("Size 3")
	p.send(control.Input{Kind: control.Closed})
	top := p.savedScores().Top(table)
	if !p.hasQuit || len(top) != 2 || top[1].Score != 5 || top[1].Columns != 19 {
		t.Errorf("saved %+v", top)
	}
}

func TestNoticeOutlastsAnyWaitButNotPlay(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.Notify("disk trouble")
	p.press("Right")
	p.run(20)
	p.sees("disk trouble")
	p.run(20)
	if strings.Contains(p.text(), "disk") {
		t.Error("the notice stays for ever")
	}
}
