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

func TestTwoWindowsInOnePuzzleBothKeepTheirMoves(t *testing.T) {
	first := newPuzzler(t)
	second := first.computer.launch(t, match.Classic)
	second.openPuzzle(shippedPuzzle(1, 1))
	first.makeMoves(firstInPar[:5])
	first.press("H")
	first.store.Flush()
	second.makeMoves("L")

	p := second.relaunch()
	p.fromHome()
	p.click("Others")
	p.sees("1 move", "5 moves")
	p.click("5 moves")
	p.makeMoves(firstInPar[5:])
	p.wantBestSolve(shippedPuzzle(1, 1), scores.Solve{Moves: 8, Hinted: true})
	p.fromHome()
	p.doesNotSee("Continue")
}

func TestTwoWindowsThatTakeTurnsInOnePuzzleLeaveOneSavedGameEach(t *testing.T) {
	first := newPuzzler(t)
	second := first.computer.launch(t, match.Classic)
	second.openPuzzle(shippedPuzzle(1, 1))
	for _, move := range firstInPar[:4] {
		for _, p := range []*player{first, second} {
			p.makeMoves(string(move))
			p.store.Flush()
		}
	}
	if games := first.savedPuzzles(); len(games) != 2 {
		t.Fatalf("%d games are saved", len(games))
	}
	first.makeMoves(firstInPar[4:])
	if games := first.savedPuzzles(); len(games) != 1 || games[0].History() != firstInPar[:4] {
		t.Errorf("after one window's solve, %+v are saved", games)
	}
}

func TestAPuzzleThatIsTakenUpAgainHasOneSavedGame(t *testing.T) {
	p := newPuzzler(t)
	for range 3 {
		p.openPuzzle(shippedPuzzle(1, 1))
		p.press("Right")
		p = p.killAndRelaunch()
	}
	p.fromHome()
	p.sees("First bite · 3 moves")
	p.doesNotSee("Others")
}

func TestProgressStaysWhileAnotherFileHasTheDrawing(t *testing.T) {
	deleteIt := func(p *player) { p.press("Delete"); p.choose("Delete") }
	editIt := func(p *player) { p.press("E", "Space", "Escape"); p.choose("Close the editor") }
	for name, tc := range map[string]struct {
		drawing string
		change  func(*player)
	}{
		"a deleted puzzle": {smallPuzzle, deleteIt},
		"an edited puzzle": {smallPuzzle, editIt},
		"a deleted maze":   {yard, deleteIt},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, match.Classic)
			p.computer.writeMaze(t, "a.txt", tc.drawing)
			p.computer.writeMaze(t, "b.txt", tc.drawing)
			p.fromHome("Make your own")
			p.press("Left", "Left", "Enter", "Right")
			p = p.relaunch()
			p.fromHome("Make your own")
			p.press("Left")
			tc.change(p)
			p = p.relaunch()
			p.fromHome()
			p.sees("Continue")
		})
	}
}

// blockScores makes writes of the scores fail, while saved games can still be deleted, as on a full disk.
func (p *player) blockScores() {
	p.store.Flush()
	p.computer.expectsWarnings.Store(true)
	lock := filepath.Join(p.computer.dirs.Data, ".lock")
	if err := errors.Join(os.RemoveAll(lock), os.Symlink("no/where", lock)); err != nil {
		p.t.Fatal(err)
	}
}

func TestASolvedPuzzleKeepsItsMovesUntilTheSolveIsOnDisk(t *testing.T) {
	p := newPuzzler(t)
	p.makeMoves(firstInPar[:7])
	p.blockScores()
	p.makeMoves(firstInPar[7:])
	next := p.killAndRelaunch()
	next.fromHome()
	next.sees("First bite · 7 moves")

	p.freeDisk()
	next = p.relaunch()
	next.fromHome()
	next.sees("1 of 40")
	next.doesNotSee("Continue")
}

func TestContinueOffersTheLastGamePlayedAfterTheClockGoesBack(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for _, game := range []struct {
		offer string
		play  func()
	}{
		{"Walls · score 1", func() { p.pick(match.Setup{Mode: match.Walls}); p.reachScore(1) }},
		{"First bite · 1 move", func() { p.openPuzzle(shippedPuzzle(1, 1)); p.press("Right") }},
		{"U-turn · 1 move", func() { p.openPuzzle(shippedPuzzle(1, 2)); p.press("Right") }},
		{"Classic · score 6", func() { p.pick(match.Setup{Mode: match.Classic}); p.reachScore(6) }},
		{"Walls · score 2", func() { p.pick(match.Setup{Mode: match.Walls}); p.reachScore(2) }},
		{"First bite · 2 moves", func() { p.openPuzzle(shippedPuzzle(1, 1)); p.press("Right") }},
	} {
		p.computer.clock = p.computer.clock.AddDate(-1, 0, 0)
		game.play()
		p = p.relaunch()
		p.fromHome()
		p.sees(game.offer)
	}
}
