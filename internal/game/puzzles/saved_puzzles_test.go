package puzzles_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/scores"
)

// installSample copies one of the replay package's samples to a path.
func installSample(t *testing.T, sample, path string) {
	t.Helper()
	data, err := os.ReadFile("../../player/replay/testdata/" + sample)
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestThePuzzlesOfTheThirdReleaseOpenWhole(t *testing.T) {
	pc := gametest.NewComputer(t)
	installSample(t, "v3-puzzle-unfinished.replay", filepath.Join(pc.Dirs.Puzzles(), "unfinished-a05cc203.replay"))
	installSample(t, "v3-puzzle-record.replay", filepath.Join(pc.Dirs.Puzzles(), "record-6595fa26.replay"))
	p := pc.Launch(t, match.Classic)
	record, err := p.Store.BestSolve(gametest.ShippedPuzzle(1, 1))
	if err != nil || record.History() != gametest.FirstInPar || record.Hinted {
		t.Errorf("the record is %+v, %v", record, err)
	}

	p.FromHome()
	p.Sees("U-turn · 1 move")
	p.Choose("Continue")
	p.Press("Z", "Z")
	wantTitle(p, "U-turn, 2 moves")
	gametest.MakeMoves(p, "RDLLLLL")
	wantBestSolve(p, gametest.ShippedPuzzle(1, 2), scores.Solve{Moves: 9, Hinted: true})
	p = p.Relaunch()
	p.FromHome()
	p.DoesNotSee("Continue")
}

func TestTwoWindowsInOnePuzzleBothKeepTheirMoves(t *testing.T) {
	first := gametest.NewPuzzler(t)
	second := first.Computer.Launch(t, match.Classic)
	gametest.OpenPuzzle(second, gametest.ShippedPuzzle(1, 1))
	gametest.MakeMoves(first, gametest.FirstInPar[:5])
	gametest.TakeFirstHint(first)
	first.Store.Flush()
	gametest.MakeMoves(second, "L")

	p := second.Relaunch()
	p.FromHome()
	p.Sees("1 move")
	p.Click("Others")
	p.Sees("5 moves")
	p.Choose("First bite")
	gametest.MakeMoves(p, gametest.FirstInPar[5:])
	wantBestSolve(p, gametest.ShippedPuzzle(1, 1), scores.Solve{Moves: 8, Hinted: true})
	p.FromHome()
	p.DoesNotSee("Continue")
}

func TestAPuzzleThatIsTakenUpAgainHasOneSavedGame(t *testing.T) {
	p := gametest.NewPuzzler(t)
	for range 3 {
		gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1))
		p.Press("Right")
		p = p.KillAndRelaunch()
	}
	p.FromHome()
	p.Sees("First bite · 3 moves")
	p.DoesNotSee("Others")
}

func TestProgressStaysWhileAnotherFileHasTheDrawing(t *testing.T) {
	deleteIt := func(p *gametest.Player) { p.Press("Delete"); p.Choose("Delete") }
	editIt := func(p *gametest.Player) { p.Press("E", "Space", "Escape"); p.Choose("Close the editor") }
	for name, tc := range map[string]struct {
		drawing string
		change  func(*gametest.Player)
	}{
		"a deleted puzzle": {gametest.SmallPuzzle, deleteIt},
		"an edited puzzle": {gametest.SmallPuzzle, editIt},
		"a deleted maze":   {gametest.Yard, deleteIt},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPlayer(t, match.Classic)
			p.Computer.WriteMaze(t, "a.txt", tc.drawing)
			p.Computer.WriteMaze(t, "b.txt", tc.drawing)
			p.FromHome("Make your own")
			p.Press("Left", "Left", "Enter", "Right")
			p = p.Relaunch()
			p.FromHome("Make your own")
			p.Press("Left")
			tc.change(p)
			p = p.Relaunch()
			p.FromHome()
			p.Sees("Continue")
		})
	}
}

func TestASolvedPuzzleKeepsItsMovesUntilTheSolveIsOnDisk(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.MakeMoves(p, gametest.FirstInPar[:7])
	gametest.BlockScores(p)
	gametest.MakeMoves(p, gametest.FirstInPar[7:])
	next := p.KillAndRelaunch()
	next.FromHome()
	next.Sees("First bite · 7 moves")

	gametest.FreeDisk(p)
	next = p.Relaunch()
	next.FromHome()
	next.Sees("1 of 80")
	next.DoesNotSee("Continue")
}

func TestContinueOffersTheLastGamePlayedAfterTheClockGoesBack(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for _, game := range []struct {
		offer string
		play  func()
	}{
		{"Walls · score 1", func() { p.Pick(match.Setup{Mode: match.Walls}); gametest.ReachScore(p, 1) }},
		{"First bite · 1 move", func() { gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1)); p.Press("Right") }},
		{"U-turn · 1 move", func() { gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 2)); p.Press("Right") }},
		{"Classic · score 6", func() { p.Pick(match.Setup{Mode: match.Classic}); gametest.ReachScore(p, 6) }},
		{"Walls · score 2", func() { p.Pick(match.Setup{Mode: match.Walls}); gametest.ReachScore(p, 2) }},
		{"First bite · 2 moves", func() { gametest.OpenPuzzle(p, gametest.ShippedPuzzle(1, 1)); p.Press("Right") }},
	} {
		p.Computer.Clock = p.Computer.Clock.AddDate(-1, 0, 0)
		game.play()
		p = p.Relaunch()
		p.FromHome()
		p.Sees(game.offer)
	}
}

func TestTwoWindowsThatTakeTurnsInOnePuzzleLeaveOneSavedGameEach(t *testing.T) {
	first := gametest.NewPuzzler(t)
	second := first.Computer.Launch(t, match.Classic)
	gametest.OpenPuzzle(second, gametest.ShippedPuzzle(1, 1))
	for _, move := range gametest.FirstInPar[:4] {
		for _, p := range []*gametest.Player{first, second} {
			gametest.MakeMoves(p, string(move))
			p.Store.Flush()
		}
	}
	if games := gametest.SavedPuzzles(first); len(games) != 2 {
		t.Fatalf("%d games are saved", len(games))
	}
	gametest.MakeMoves(first, gametest.FirstInPar[4:])
	if games := gametest.SavedPuzzles(first); len(games) != 1 || games[0].History() != gametest.FirstInPar[:4] {
		t.Errorf("after one window's solve, %+v are saved", games)
	}
}
