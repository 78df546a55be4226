package workshop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/view/scene"
)

func TestMakeYourOwnReadsOnlyTheFilesInView(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for i := range 500 {
		p.Computer.WriteMaze(t, fmt.Sprintf("m%03d.txt", i), gametest.Yard)
	}
	p.Computer.WriteMaze(t, "m000.txt.kept-1", gametest.Yard)
	p.FromHome("Make your own")
	p.Sees("New maze", "New puzzle", "m000")
	p.DoesNotSee("kept")
	p.Computer.WriteMaze(t, "m499.txt", "name: Late\n"+gametest.Yard)
	p.Press("Up")
	p.DoesNotSee("m000")
	p.Choose("Late")
	p.Sees("0/10|Late")
}

func TestAFaultyDrawingIsListedByItsNameAndPictureAndOpensInTheEditor(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Computer.WriteMaze(t, "my-maze-1.txt", "name: Castle\n"+strings.Replace(gametest.Yard, ".S.", "1S.", 1))
	p.FromHome("Make your own")
	p.MoveTo("Castle")
	p.Sees("Castle", "|Portal 1 has no other end.")
	p.DoesNotSee("my-maze")
	if !slices.ContainsFunc(p.Shapes(), func(s scene.Shape) bool { return s.Mosaic != nil }) {
		t.Error("there is no picture")
	}
	p.Press("Enter")
	if gametest.OpenEditor(p) == nil {
		t.Errorf("got %q", p.Text())
	}
}

func TestAFileWithNoDrawingSaysWhyWithoutItsPath(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Computer.WriteMaze(t, "huge.txt", strings.Repeat("#", 2<<20))
	p.FromHome("Make your own")
	p.MoveTo("huge")
	p.Sees("huge", "MB")
	p.DoesNotSee("edit")
	p.Press("E")
	p.DoesNotSee("Not opened")
	p.Press("Enter")
	p.Sees("Not opened")
	p.DoesNotSee("/")
}

func TestADrawingIsDeletedOnlyAfterAQuestion(t *testing.T) {
	for name, ask := range map[string]func(*gametest.Player){
		"keys": func(p *gametest.Player) { p.Press("Delete") },
		"pad":  func(p *gametest.Player) { p.PressPad(1, control.Pause, control.Down, control.Confirm) },
		"finger": func(p *gametest.Player) {
			p.TapSecondButton("Snack")
			p.Tap("Delete")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPlayer(t, match.Classic)
			p.Computer.WriteMaze(t, "snack.txt", gametest.SmallPuzzle)
			p.FromHome("Make your own")
			p.MoveTo("Snack")
			ask(p)
			p.Sees("Delete this puzzle?", "Snack")
			wantMazeCount(p, 1)
			p.Choose("Delete")
			wantMazeCount(p, 0)
			p.DoesNotSee("Snack")
		})
	}
}

func TestAPuzzleInHandGoesWhenItsDrawingDoes(t *testing.T) {
	for name, change := range map[string]func(*gametest.Player){
		"deleted": func(p *gametest.Player) { p.Press("Delete"); p.Choose("Delete") },
		"edited":  func(p *gametest.Player) { p.Press("E", "Space", "Escape"); p.Choose("Close the editor") },
		"kept":    func(p *gametest.Player) { p.Press("E", "Escape"); p.Choose("Close the editor") },
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPlayer(t, match.Classic)
			p.Computer.WriteMaze(t, "snack.txt", gametest.SmallPuzzle)
			p.FromHome("Make your own")
			p.Choose("Snack")
			p.Press("Right")
			p = p.Relaunch()
			p.FromHome("Make your own")
			p.MoveTo("Snack")
			change(p)
			p = p.Relaunch()
			p.FromHome()
			if waits := strings.Contains(p.Text(), "Snack · 1 move"); waits != (name == "kept") {
				t.Errorf("Home shows %q", p.Text())
			}
		})
	}
}

func TestTheSavedGameOfADeletedMazeGoesToo(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Computer.WriteMaze(t, "yard.txt", gametest.Yard)
	p.FromHome("Make your own")
	p.Choose("yard")
	p.Press("Right")
	p.Run(1)
	p = p.Relaunch()
	p.FromHome()
	p.Sees("Continue")
	p.Choose("Make your own")
	p.MoveTo("yard")
	p.Press("Delete")
	p.Choose("Delete")
	p = p.Relaunch()
	p.FromHome()
	p.DoesNotSee("Continue")
}

func TestAPastedMazeIsPlayedAndSavedOnce(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Clipboard = gametest.PastedYard
	for range 2 {
		p.Paste()
		p.Sees("0/10|Gift")
	}
	gametest.WantMaze(p, "pasted-1.txt", "name: Gift")
	wantMazeCount(p, 1)
}

func TestAPastedMazeWithAFaultOpensInTheEditor(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Clipboard = strings.Replace(gametest.PastedYard, "S.", "S1", 1)
	p.Paste()
	p.Sees("Portal 1 has no other end.")
	p.Press("Space")
	wantMazeCount(p, 1)
}

func TestAVisitorPlaysTheOwnersMazesAndChangesNone(t *testing.T) {
	h := gametest.NewComputer(t)
	h.WriteMaze(t, "a.txt", "name: Broken\n"+strings.Replace(gametest.Yard, "S", ".", 1))
	h.WriteMaze(t, "b.txt", gametest.PastedYard)
	p := h.Launch(t, match.Classic, gametest.InKiosk)
	gametest.OpenPicker(p)
	p.Press("E")
	p.Click("Your own")
	p.DoesNotSee("New maze")
	p.Press("Down", "Enter", "E", "Delete", "Right", "E", "Delete", "Enter")
	p.Sees("0/10|Gift")
}

func TestTheFolderHoldsOnlyTheFilesInView(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for i := range 100 {
		p.Computer.WriteMaze(t, fmt.Sprintf("m%03d.txt", i), gametest.Yard)
	}
	shop := workshop.Workshop{UI: p.UI, Drawings: profile.NewDrawings(p.Store), Mazes: p.Mazes()}
	folder := shop.Folder()
	p.UI.Nav.Open(p.Mazes().Picker(folder))
	p.Settle()
	if folder.Held() != 0 {
		t.Fatalf("%d files are held before their tab is shown", folder.Held())
	}
	p.PressPad(1, control.StepBack)
	for range 100 {
		inView := 0
		for _, card := range p.Layout().Controls {
			if strings.HasPrefix(card.Label, "m0") && !card.Visible.Empty() {
				inView++
			}
		}
		if folder.Held() != inView || inView == 0 {
			t.Fatalf("%d files are held, and %d are in view", folder.Held(), inView)
		}
		if strings.Contains(p.Text(), "m099") {
			return
		}
		p.Press("Down")
	}
	t.Error("the last file never came into view")
}

func TestTheFolderIsListedOffTheLoopAndNumbersAreInOrder(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for _, name := range []string{"level10.txt", "Level3.txt", "level2.txt"} {
		p.Computer.WriteMaze(t, name, gametest.Yard)
	}
	p.HoldsResults = true
	p.FromHome("Make your own")
	p.DoesNotSee("level")
	p.DeliverResults()
	p.Sees("level2|Level3|level10")
}

func TestTheBestOfAnOwnPuzzleIsWatchedFromItsCard(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Computer.WriteMaze(t, "snack.txt", gametest.SmallPuzzle)
	p.FromHome("Make your own", "Snack")
	gametest.MakeMoves(p, "RRRR")
	p.Press("Escape")
	p.Sees("Your best: 4 moves")
	p.Press("Space")
	p.Choose("Watch your best")
	if !p.UI.Nav.Game().Watched {
		t.Errorf("got %q", p.Text())
	}
}
