package game

import (
	"os"
	"path/filepath"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
)

func (p *player) drop(path string) { p.send(control.Input{Kind: control.Dropped, Path: path}) }

func (p *player) dropText(text string) {
	path := filepath.Join(p.t.TempDir(), "Dropped.replay")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.drop(path)
}

func TestASavedReplayOpensWhenDropped(t *testing.T) {
	p := newPlayer(t, match.Arcade)
	p.crashEast()
	p.press("Escape")
	p.choose("Save replay")
	saved, _ := filepath.Glob(filepath.Join(p.computer.dirs.Kept(), "arcade-2026-01-02-*-score-?.replay"))
	if len(saved) != 1 {
		t.Fatalf("saved %v", saved)
	}
	p.sees("Replay saved", "Replays")
	p.drop(saved[0])
	p.run(100)
	p.sees("End of the replay")
}

func TestADroppedFileGoesByItsContent(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right")
	p.dropText("\ufeff {")
	p.sees("Not opened", "replay")
	p.press("Enter")
	p.sees("Size 2", "Paused")
	p.dropText("S....\n.....\n.....\n.....\n.....\n")
	p.sees("Dropped", "0/10")
}

func TestAReplayIsRewoundAndStepped(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.press("Right")
	p.run(49)
	p = p.relaunch()
	p.fromHome("Replays", "Last game")
	p.run(100)
	p.press(",", ",", ".")
	p.sees("Paused at step 49 of 50")
	p.press("Backspace")
	p.sees("Paused at step 19 of 50")
	p.pressPad(1, control.Back, control.StepBack, control.StepOn)
	p.sees("Paused at step 1 of 50")
	p.press("Space")
	p.run(100)
	p.sees("End of the replay")
	p.press("Backspace")
	p.sees("Replay ×1")
}
