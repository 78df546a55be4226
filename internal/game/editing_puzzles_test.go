package game

import (
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/player/effect"
)

// takeSearch is the search that an input has asked for, which is left unanswered.
func (p *player) takeSearch(in control.Input) (search effect.Solve) {
	p.t.Helper()
	p.Handle(in)
	for _, e := range p.Effects() {
		if solve, ok := e.(effect.Solve); ok {
			search = solve
		}
	}
	if search.Then == nil {
		p.t.Fatalf("%+v began no search", in)
	}
	return search
}

func keyInput(key control.Key) control.Input {
	return control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key}}
}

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
	stale := p.takeSearch(keyInput(control.KeySpace))
	p.press("Left")
	present := p.takeSearch(keyInput(control.KeySpace))
	stale.Then(puzzle.Solution{Verdict: puzzle.Unsolvable})
	p.sees("Looking for a solution.")
	present.Then(puzzle.Solution{Verdict: puzzle.Unknown})
	p.sees("too large to solve")
}

func TestASearchThatATryHasInterruptedBeginsAgain(t *testing.T) {
	p, _ := editorOn(t, smallPuzzle)
	p.takeSearch(keyInput(control.KeySpace))
	p.press("Enter", "Right", "Escape")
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
