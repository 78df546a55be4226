package game_test

import (
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
)

func TestASavedReplayOpensWhenDropped(t *testing.T) {
	p := gametest.NewPlayer(t, match.Arcade)
	gametest.CrashEast(p)
	p.Choose("Watch")
	p.Press("Escape")
	p.Choose("Save replay")
	saved, _ := filepath.Glob(filepath.Join(p.Computer.Dirs.Kept(), "arcade-2026-01-02-*-score-?.replay"))
	if len(saved) != 1 {
		t.Fatalf("saved %v", saved)
	}
	p.Sees("Replay saved", "in Records")
	p.Drop(saved[0])
	p.Run(100)
	p.Sees("End of the replay")
}

func TestADroppedFileGoesByItsContent(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right")
	p.DropText("\ufeff {")
	p.Sees("Not opened", "replay")
	p.Press("Enter")
	p.Sees("Size 2", "Paused")
	p.DropText("S....\n.....\n.....\n.....\n.....\n")
	p.Sees("Dropped", "0/10")
}

func TestAReplayIsRewoundAndStepped(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Press("Right")
	p.Run(49)
	p = p.Relaunch()
	p.FromHome("Records", "Last game")
	p.Run(100)
	p.Press(",", ",", ".")
	p.Sees("49/50")
	p.Press("Backspace")
	p.Sees("19/50")
	p.PressPad(1, control.Back, control.StepBack, control.StepOn)
	p.Sees("|1/50")
	p.Press("Space")
	p.Run(100)
	p.Sees("End of the replay")
	p.Press("Backspace")
	p.Sees("Replay", "×1")
}
