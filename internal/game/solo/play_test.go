package solo_test

import (
	"strings"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
	"snake/internal/world"
)

func TestFirstKeyMovesAtOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Sees("Size 1   High score 1", "Arrows or WASD")
	p.Press("Space", "Enter", "X")
	if p.Pace() != 0 {
		t.Fatal("started without a direction")
	}
	p.Press("A")
	if p.Head() != (world.Cell{X: 3, Y: 4}) || p.Pace() != 6 || p.Text() != "Size 2   High score 2" {
		t.Errorf("head %v, pace %v, screen %q", p.Head(), p.Pace(), p.Text())
	}
	if title := p.Status().Title; title != "Snake - Size 2, High score 2" {
		t.Errorf("title %q", title)
	}
}

func TestAutoRepeatDoesNotSteer(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right")
	p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyUp, Repeat: true}})
	p.Run(1)
	if p.Head() != (world.Cell{X: 6, Y: 4}) {
		t.Errorf("head %v", p.Head())
	}
}

func TestPausingTakesNoStep(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right", "P")
	p.Sees("Paused")
	p.Press("Space", "Space", "Down")
	if p.Board().Steps() != 1 || p.Pace() != 6 {
		t.Fatalf("%d steps, pace %v", p.Board().Steps(), p.Pace())
	}
	p.Run(1)
	if p.Head() != (world.Cell{X: 5, Y: 5}) {
		t.Errorf("the arrow that resumed did not steer: head %v", p.Head())
	}
}

func TestOnlyARealResizeResets(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right", "Down")
	p.ResizeTo(700, 700)
	doubled := gametest.ViewOf(1400, 1400)
	doubled.Scale = 2
	p.Resize(doubled)
	p.Sees("Size 2")
	p.ResizeTo(701, 700)
	p.Sees("Size 1   High score 2")
	p.Press("Up")
	if p.Head() != (world.Cell{X: 4, Y: 3}) {
		t.Errorf("a turn outlived the reset: head %v", p.Head())
	}
}

func TestOnlyLosingThePadInUsePauses(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.PressPad(2, control.Right)
	p.Send(control.Input{Kind: control.PadLost, Pad: 1})
	if p.Pace() == 0 {
		t.Error("an idle pad paused the game")
	}
	p.Send(control.Input{Kind: control.PadLost, Pad: 2})
	p.Sees("Paused")
}

func TestWallsGameOver(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.ReachScore(p, 2)
	p.Run(100)
	p.Sees("You hit the wall|2|")

	p.Press("Enter")
	p.Sees("Score 0   High score 2")
	gametest.ReachScore(p, 1)
	p.Run(100)
	p.Sees("|1|Best 2|")

	p.Click("Play again")
	p.Press("Right")
	p.Run(4)
	p.Press("Up", "Left", "Down")
	p.Run(3)
	p.Sees("You ran into yourself", "|0|Best 2|")
	if len(p.SavedScores().Entries) != 2 {
		t.Errorf("saved %+v", p.SavedScores().Entries)
	}
}

func TestWallsWin(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.ResizeTo(300, 300)
	gametest.ReachScore(p, 1000)
	p.DoesNotSee("You win!")
	ended := p.UI.Clock
	p.Run(10)
	p.Sees("You win!|95|")
	if admired := p.UI.Clock - ended; admired < 3*time.Second || p.Pace() != 0 {
		t.Errorf("the full board was in view for %v, and the pace is %v", admired, p.Pace())
	}
}

func TestRecordIsSavedAtOnceAndOtherRunsWhenLeft(t *testing.T) {
	p, table := gametest.NewPlayer(t, match.Classic), scores.Table{Mode: "classic", Speed: 6}
	gametest.ReachScore(p, 7)
	if p.SavedScores().High(table) != 7 {
		t.Fatalf("saved %+v", p.SavedScores())
	}
	p.ResizeTo(800, 480)
	p.ResizeTo(800, 481) // a board that nobody played
	p.Press("Right")
	p.Run(4)
	p.Press("Up", "Left", "Down")
	p.Run(3)
	p.Sees("Size 3")
	p.Send(control.Input{Kind: control.Closed})
	top := p.SavedScores().Top(table)
	if !p.HasQuit || len(top) != 2 || top[1].Score != 5 || top[1].Columns != 19 {
		t.Errorf("saved %+v", top)
	}
}

func TestNoticeOutlastsAnyWaitButNotPlay(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Notify("disk trouble")
	p.Press("Right")
	p.Run(20)
	p.Sees("disk trouble")
	p.Run(20)
	if strings.Contains(p.Text(), "disk") {
		t.Error("the notice stays for ever")
	}
}
