package puzzles_test

import (
	"slices"
	"testing"

	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/sfx"
)

func TestTheLastSolveOfAChapterIsCelebratedOnce(t *testing.T) {
	p := gametest.NewPuzzler(t)
	for _, level := range slices.Backward(puzzle.Chapters()[0].Levels) {
		p.DoesNotSee("Chapter solved!")
		solveInPar(p, level.Puzzle)
	}
	p.Sees("Chapter solved!", "every puzzle in this chapter: The body")
	if last := p.Heard[len(p.Heard)-1]; last != sfx.Fanfare {
		t.Errorf("heard %v", last)
	}
	p.Press("R")
	p.MakeMoves(gametest.FirstInPar)
	p.DoesNotSee("Chapter solved!")
}

func TestThreePuzzlesAreOpenAndThreeSolvesOpenAChapter(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Puzzles")
	p.Click("Two rooms")
	p.Sees("Each puzzle that you solve opens another")
	p.Click("Keys")
	p.Press("Enter")
	p.Sees("Solve 3 more puzzles")

	for _, number := range []int{3, 4, 1} {
		p.DoesNotSee("A new chapter")
		solveInPar(p, gametest.ShippedPuzzle(1, number))
	}
	p.Sees("A new chapter is open: Keys")
	p.Press("Escape")
	p.Choose("All puzzles")
	p.Sees("3/8", "Your best: 8 moves")
	p.Click("Keys")
	p.Press("Enter")
	wantTitle(p, "Latchkey, 0 moves")
}

func TestTheBestSolveIsWatchedFromRecordsAndFromItsCard(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.MakeMoves("RR")
	p.Press("R")
	p.MakeMoves(gametest.FirstInPar)
	p = p.Relaunch()
	p.FromHome("Records", "Puzzles", "First bite")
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

	p.Press("Escape", "Escape")
	p.Choose("Puzzles")
	p.Press("Left", "B")
	wantTitle(p, "Replay: First bite, 0 moves")
}
