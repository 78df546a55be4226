package game

import (
	"context"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
)

func TestTheEditorShowsTheParOfAPuzzleAsItIsDrawn(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Make your own")
	p.press("Right", "Enter")
	p.sees("Par is 8 moves.")
	p.press("Up", "Up", "6", "Space")
	p.sees("Par is 10 moves.")
	p.wantMaze("my-puzzle-1.txt", "game: puzzle", "#...a...#")
	p.press("1", "Left", "Space", "Down", "Right", "Right", "Up", "Space")
	p.sees("There is no solution.")
}

func TestOnlyTheAnswerAboutThePresentPuzzleIsShown(t *testing.T) {
	p, _ := editorOn(t, smallPuzzle)
	p.press("0")
	answerWith := func(verdict puzzle.Verdict) {
		p.ui.Bots.SolveLightly = func(context.Context, puzzle.State) puzzle.Solution {
			return puzzle.Solution{Verdict: verdict}
		}
	}
	p.holdsResults = true
	answerWith(puzzle.Unsolvable)
	p.press("Space", "Left")
	answerWith(puzzle.Unknown)
	p.press("Space")
	p.sees("Looking for a solution.")
	p.deliverResults()
	p.sees("too large to solve")
}

func TestASearchThatATryHasInterruptedBeginsAgain(t *testing.T) {
	p, _ := editorOn(t, smallPuzzle)
	p.holdsResults = true
	p.press("Space", "Enter", "Right", "Escape")
	p.deliverResults()
	p.sees("Par is 4 moves.")
	if games := p.savedPuzzles(); len(games) > 0 {
		t.Errorf("the try was saved as %+v", games)
	}
}

func TestAPuzzlePassesAsTextToAFriendWhoPlaysIt(t *testing.T) {
	maker, _ := editorOn(t, smallPuzzle)
	maker.chord(control.KeyC)
	friend := newPlayer(t, match.Classic)
	friend.clipboard = maker.clipboard
	friend.paste()
	friend.press("Right", "Right", "Right", "Right")
	friend = friend.relaunch()
	friend.fromHome("Make your own")
	friend.press("Left")
	friend.sees("Snack", "solved in 4 moves")
	friend.press("Enter")
	if title := friend.Status().Title; !strings.Contains(title, "Snack") {
		t.Errorf("got %q", title)
	}
}

func TestAMazeCanBeMadeIntoAPuzzle(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("Escape")
	p.choose("Kind", "Length")
	p.wantMaze("yard.txt", "game: puzzle", "length: 4", "#....E#")
}

func TestAPuzzleThatIsMadeIntoAMazeKeepsItsFile(t *testing.T) {
	p, _ := editorOn(t, smallPuzzle)
	p.press("Escape")
	p.choose("Kind", "Apples")
	p.quit()
	p.wantMaze("yard.txt", smallPuzzle)
	p.wantMaze("my-maze-1.txt", "name: Snack", "apples: 11")
	p.wantMazeCount(2)
}

func TestSwitchingTheKindStraightBackLeavesOneFile(t *testing.T) {
	for _, drawing := range []string{smallPuzzle, yard} {
		p, e := editorOn(t, drawing)
		before := e.Draft().Text()
		p.press("Escape")
		p.choose("Kind", "Kind")
		p.quit()
		if texts := p.mazeTexts(); len(texts) != 1 || texts[0] != before && texts[0] != drawing {
			t.Errorf("the folder holds %q", texts)
		}
	}
}
