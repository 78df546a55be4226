package puzzles_test

import (
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/player/scores"
	"snake/internal/sfx"
)

func TestTheLastSolveOfAChapterIsCelebratedOnce(t *testing.T) {
	p := gametest.NewPuzzler(t)
	for _, level := range slices.Backward(puzzle.Chapters()[0].Levels) {
		p.DoesNotSee("Chapter solved!")
		solveInPar(p, level.Puzzle)
	}
	p.Sees("Chapter solved!")
	if last := p.Heard[len(p.Heard)-1]; last != sfx.Fanfare {
		t.Errorf("heard %v", last)
	}
	p.Press("R")
	gametest.MakeMoves(p, gametest.FirstInPar)
	p.DoesNotSee("Chapter solved!")
}

func TestAnyThreeSolvesOpenTheWholeOfTheNextChapter(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Puzzles")
	p.Click(gametest.ShippedPuzzle(1, 8).Name)
	wantTitle(p, gametest.ShippedPuzzle(1, 8).Name+", 0 moves")
	p.FromHome("Puzzles")
	p.PressPad(1, control.StepOn, control.Confirm)
	p.Sees("Solve 3 more puzzles")

	for _, number := range []int{8, 4, 1} {
		p.DoesNotSee("A new chapter")
		solveInPar(p, gametest.ShippedPuzzle(1, number))
	}
	p.Sees("A new chapter is open: Keys")
	p.Choose("All puzzles")
	wantFocus(p, gametest.ShippedPuzzle(1, 2))
	p.Press("Left")
	p.Sees("3/8", "Your best: 8 moves")
	p.PressPad(1, control.StepOn)
	p.Click(gametest.ShippedPuzzle(2, 8).Name)
	wantTitle(p, gametest.ShippedPuzzle(2, 8).Name+", 0 moves")
}

func TestTheBestSolveIsWatchedFromItsCard(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.MakeMoves(p, "RR")
	p.Press("R")
	gametest.MakeMoves(p, gametest.FirstInPar)
	p = p.Relaunch()
	p.FromHome("Puzzles")
	p.Press("Left", "Space")
	p.Run(3)
	wantTitle(p, "Replay: First bite, 3 moves")
	p.Press("Left")
	p.Run(1)
	wantTitle(p, "Replay: First bite, 2 moves")
	p.Press("Enter")
	p.Run(100)
	wantTitle(p, "Replay: First bite, 8 moves")
	if p.Pace() != 0 {
		t.Error("a replay that has ended wants ticks")
	}
	p.Press("Escape")
	p.Sees("8 moves · Par 8")

	for _, watch := range []func(){
		func() { p.Press("B") }, func() { p.PressPad(1, control.Pause) }, func() { p.TapSecondButton("First bite") },
	} {
		watch()
		wantTitle(p, "Replay: First bite, 0 moves")
		p.Run(100)
		p.Press("Escape")
	}
}

func wantFocus(p *gametest.Player, on *puzzle.Puzzle) {
	p.T.Helper()
	if p.Focused() != on.Name {
		p.T.Fatalf("the focus is on %q, want %q", p.Focused(), on.Name)
	}
}

// withAllInPar has every puzzle solved in par, and one of them with hints.
func withAllInPar(hinted *puzzle.Puzzle) func(*game.Config) {
	return func(c *game.Config) {
		for _, chapter := range puzzle.Chapters() {
			for _, level := range chapter.Levels {
				c.Scores.PutSolve(level.ID(), scores.Solve{Moves: level.Par, Hinted: level.ID() == hinted.ID()})
			}
		}
	}
}

func TestWithAllSolvedThePuzzleWithThePoorestMedalIsUpNext(t *testing.T) {
	bronze := gametest.ShippedPuzzle(3, 5)
	wantTitle(gametest.NewPuzzler(t, withAllInPar(bronze)), bronze.Name+", 0 moves")
}

func TestAStrongPlayerReachesTheLastChapterByTheHardestPuzzles(t *testing.T) {
	chapters := puzzle.Chapters()
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) {
		for _, chapter := range chapters[:len(chapters)-1] {
			for _, level := range chapter.Levels[len(chapter.Levels)-3:] {
				c.Scores.PutSolve(level.ID(), scores.Solve{Moves: level.Par})
			}
		}
	})
	hardest := gametest.ShippedPuzzle(len(chapters), 8)
	p.FromHome("Puzzles")
	p.Choose(hardest.Name)
	wantTitle(p, hardest.Name+", 0 moves")
}

// A player may have solved a puzzle of a locked chapter, from a file.
func TestASolvedPuzzleIsNeverLocked(t *testing.T) {
	solved := gametest.ShippedPuzzle(3, 8)
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) {
		c.Scores.PutSolve(solved.ID(), scores.Solve{Moves: 99})
	})
	p.FromHome("Puzzles", solved.Name)
	wantTitle(p, solved.Name+", 0 moves")
}

func TestThePickerOpensOnThePuzzleThatWasLeftUnsolved(t *testing.T) {
	p := gametest.NewPuzzler(t)
	left := gametest.ShippedPuzzle(1, 4)
	gametest.OpenPuzzle(p, left)
	gametest.MakeMoves(p, puzzle.Solve(t.Context(), left.Start()).Moves.String()[:1])
	p = p.Relaunch()
	p.FromHome("Puzzles")
	wantFocus(p, left)
	p.Sees("Enter: continue")
}

func TestEachVisitorBeginsAtTheFirstPuzzleAndIsLedOnInOrder(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk, withAllInPar(gametest.ShippedPuzzle(3, 5)))
	for range 2 {
		p.FromHome("Puzzles")
		p.Press("Enter")
		gametest.MakeMoves(p, gametest.FirstInPar)
		p.Click("Next puzzle")
		wantTitle(p, "U-turn, 0 moves")
		p.Idle(time.Hour)
		p.Press("Enter")
	}
}
