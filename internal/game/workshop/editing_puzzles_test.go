package workshop_test

import (
	"context"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
)

func TestTheEditorShowsTheParOfAPuzzleAsItIsDrawn(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Make your own")
	p.Press("Right", "Enter")
	p.Sees("Par is 8 moves.")
	p.Press("Up", "Up", "6", "Space")
	p.Sees("Par is 10 moves.")
	gametest.WantMaze(p, "my-puzzle-1.txt", "game: puzzle", "#...a...#")
	p.Press("1", "Left", "Space", "Down", "Right", "Right", "Up", "Space")
	p.Sees("There is no solution.")
}

func TestOnlyTheAnswerAboutThePresentPuzzleIsShown(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	p.Press("0")
	answerWith := func(verdict puzzle.Verdict) {
		p.UI.Bots.SolveLightly = func(context.Context, puzzle.State) puzzle.Solution {
			return puzzle.Solution{Verdict: verdict}
		}
	}
	p.HoldsResults = true
	answerWith(puzzle.Unsolvable)
	p.Press("Space", "Left")
	answerWith(puzzle.Unknown)
	p.Press("Space")
	p.Sees("Looking for a solution.")
	p.DeliverResults()
	p.Sees("too large to solve")
}

func TestASearchThatATryHasInterruptedBeginsAgain(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	p.HoldsResults = true
	p.Press("Space", "Enter", "Right", "Escape")
	p.DeliverResults()
	p.Sees("Par is 4 moves.")
	if games := gametest.SavedPuzzles(p); len(games) > 0 {
		t.Errorf("the try was saved as %+v", games)
	}
}

func TestAPuzzlePassesAsTextToAFriendWhoPlaysIt(t *testing.T) {
	maker, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	chord(maker, control.KeyC)
	friend := gametest.NewPlayer(t, match.Classic)
	friend.Clipboard = maker.Clipboard
	friend.Paste()
	friend.Press("Right", "Right", "Right", "Right")
	friend = friend.Relaunch()
	friend.FromHome("Make your own")
	friend.Press("Left")
	friend.Sees("Snack", "Your best: 4 moves")
	friend.Press("Enter")
	if title := friend.Status().Title; !strings.Contains(title, "Snack") {
		t.Errorf("got %q", title)
	}
}

func TestAMazeCanBeMadeIntoAPuzzle(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Press("Escape")
	p.Choose("Kind", "Length")
	gametest.WantMaze(p, "yard.txt", "game: puzzle", "length: 4", "#....E#")
}

func TestAPuzzleThatIsMadeIntoAMazeKeepsItsFile(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	p.Press("Escape")
	p.Choose("Kind", "Apples")
	p.CloseWindow()
	gametest.WantMaze(p, "yard.txt", gametest.SmallPuzzle)
	gametest.WantMaze(p, "my-maze-1.txt", "name: Snack", "apples: 11")
	wantMazeCount(p, 2)
}

func TestSwitchingTheKindStraightBackLeavesOneFile(t *testing.T) {
	for _, drawing := range []string{gametest.SmallPuzzle, gametest.Yard} {
		p, e := gametest.EditorOn(t, drawing)
		before := e.Draft().Text()
		p.Press("Escape")
		p.Choose("Kind", "Kind")
		p.CloseWindow()
		if texts := gametest.MazeTexts(p); len(texts) != 1 || texts[0] != before && texts[0] != drawing {
			t.Errorf("the folder holds %q", texts)
		}
	}
}

func TestTheEditorGivesTheDifficultyUnlessItIsTooLargeToTell(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	p.Sees("Par is 4 moves. Difficulty: Easy.")
	p.UI.Bots.Measure = func(context.Context, *puzzle.Puzzle) puzzle.Difficulty {
		return puzzle.Difficulty{Solution: puzzle.Solution{Verdict: puzzle.Unknown}}
	}
	p.Press("Space")
	p.Sees("Par is 4 moves.")
	p.DoesNotSee("Difficulty")
}

func TestEveryDeviceCanWatchTheSolutionAndNothingIsRecorded(t *testing.T) {
	const label = "Watch the solution"
	for device, watch := range map[string]func(*gametest.Player){
		"keys": func(p *gametest.Player) {
			p.Press("Escape")
			p.Choose(label)
		},
		"a pad": func(p *gametest.Player) {
			p.PressPad(1, control.Menu)
			p.ChooseByPad(1, label)
		},
		"a finger": func(p *gametest.Player) {
			p.Stroke(middle(p.Layout().Area("Name, size and more")))
			p.Tap(label)
		},
	} {
		t.Run(device, func(t *testing.T) {
			p, e := gametest.EditorOn(t, gametest.SmallPuzzle)
			watch(p)
			p.Run(100)
			if game := p.UI.Nav.Game(); !game.Watched || game.Phase != screen.Ended {
				t.Fatalf("the game is %+v, in %q", game, p.Text())
			}
			p.Press("Escape")
			if p.Top() != e {
				t.Fatalf("got %q", p.Text())
			}
			p.CloseWindow()
			if saved := p.Disk().Replays(); len(saved) > 0 {
				t.Errorf("saved %v", saved)
			}
		})
	}
}

func TestAPuzzleWithNoSolutionSaysWhyThereIsNoneToWatch(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.SmallPuzzle)
	p.Press("3", "Space", "Escape")
	p.Choose("Watch the solution")
	p.Sees("No solution to watch", "Portal 1 has no other end.")
}
