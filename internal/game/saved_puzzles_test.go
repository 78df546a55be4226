package game

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/modes/match"
	"snake/internal/player/scores"
)

// installSample copies one of the replay package's samples to a path.
func installSample(t *testing.T, sample, path string) {
	t.Helper()
	data, err := os.ReadFile("../player/replay/testdata/" + sample)
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestThePuzzlesOfTheThirdReleaseOpenWhole(t *testing.T) {
	pc := newComputer(t)
	installSample(t, "v3-puzzle-unfinished.replay", filepath.Join(pc.dirs.Puzzles(), "unfinished-a05cc203.replay"))
	installSample(t, "v3-puzzle-record.replay", filepath.Join(pc.dirs.Puzzles(), "record-6595fa26.replay"))
	p := pc.launch(t, match.Classic)
	record, err := p.store.BestSolve(shippedPuzzle(1, 1))
	if err != nil || record.History() != firstInPar || record.Hinted {
		t.Errorf("the record is %+v, %v", record, err)
	}

	p.fromHome()
	p.sees("U-turn · 1 move")
	p.choose("Continue")
	p.press("Z", "Z")
	p.wantTitle("U-turn, 2 moves")
	p.makeMoves("RDLLLLL")
	p.wantBestSolve(shippedPuzzle(1, 2), scores.Solve{Moves: 9, Hinted: true})
	p = p.relaunch()
	p.fromHome()
	p.doesNotSee("Continue")
}
