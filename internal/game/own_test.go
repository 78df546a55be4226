package game

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/view/scene"
)

func TestMakeYourOwnReadsOnlyTheFilesInView(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for i := range 500 {
		p.computer.writeMaze(t, fmt.Sprintf("m%03d.txt", i), yard)
	}
	p.computer.writeMaze(t, "m000.txt.kept-1", yard)
	p.fromHome("Make your own")
	p.sees("New maze", "New puzzle", "m000")
	p.doesNotSee("kept")
	p.computer.writeMaze(t, "m499.txt", "name: Late\n"+yard)
	p.click("▼")
	p.doesNotSee("m000")
	p.click("▲")
	p.press("Left", "Enter")
	p.sees("0/10|Late")
}

func TestAFaultyDrawingIsListedByItsNameAndPictureAndOpensInTheEditor(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.computer.writeMaze(t, "my-maze-1.txt", "name: Castle\n"+strings.Replace(yard, ".S.", "1S.", 1))
	p.fromHome("Make your own")
	p.press("Left")
	p.sees("Castle", "|Portal 1 has no other end.")
	p.doesNotSee("my-maze")
	if !slices.ContainsFunc(p.shapes(), func(s scene.Shape) bool { return s.Mosaic != nil }) {
		t.Error("there is no picture")
	}
	p.press("Enter")
	if p.openEditor() == nil {
		t.Errorf("got %q", p.text())
	}
}

func TestAFileWithNoDrawingSaysWhyWithoutItsPath(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.computer.writeMaze(t, "huge.txt", strings.Repeat("#", 2<<20))
	p.fromHome("Make your own")
	p.press("Left")
	p.sees("huge", "MB")
	p.press("Enter")
	p.sees("Not opened")
	p.doesNotSee("/")
}

func TestADrawingIsDeletedOnlyAfterAQuestion(t *testing.T) {
	for name, ask := range map[string]func(*player){
		"keys": func(p *player) { p.press("Left", "Delete") },
		"pad":  func(p *player) { p.pressPad(1, control.Left, control.Pause, control.Down, control.Confirm) },
		"finger": func(p *player) {
			p.stroke(image.Pt(1, 1))
			label := p.middleOf("Snack")
			shapes := p.shapes()
			isCard := func(s scene.Shape) bool { return s.Radius > 0 && label.In(s.Rect) }
			card := shapes[slices.IndexFunc(shapes, isCard)]
			p.stroke(image.Pt(card.Rect.Max.X-20, card.Rect.Min.Y+20))
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, match.Classic)
			p.computer.writeMaze(t, "snack.txt", smallPuzzle)
			p.fromHome("Make your own")
			ask(p)
			p.sees("Delete this puzzle?", "Snack")
			p.wantMazeCount(1)
			p.choose("Delete")
			p.wantMazeCount(0)
			p.doesNotSee("Snack")
		})
	}
}

func TestAPuzzleInHandGoesWhenItsDrawingDoes(t *testing.T) {
	for name, change := range map[string]func(*player){
		"deleted": func(p *player) { p.press("Delete"); p.choose("Delete") },
		"edited":  func(p *player) { p.press("E", "Space", "Escape"); p.choose("Close the editor") },
		"kept":    func(p *player) { p.press("E", "Escape"); p.choose("Close the editor") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, match.Classic)
			p.computer.writeMaze(t, "snack.txt", smallPuzzle)
			p.fromHome("Make your own")
			p.press("Left", "Enter", "Right")
			p = p.relaunch()
			p.fromHome("Make your own")
			p.press("Left")
			change(p)
			p = p.relaunch()
			p.fromHome()
			if waits := strings.Contains(p.text(), "Snack · 1 move"); waits != (name == "kept") {
				t.Errorf("Home shows %q", p.text())
			}
		})
	}
}

func TestTheWaitingGameOfADeletedMazeGoesToo(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.computer.writeMaze(t, "yard.txt", yard)
	p.fromHome("Make your own")
	p.press("Left", "Enter", "Right")
	p.run(1)
	p = p.relaunch()
	p.fromHome()
	p.sees("Continue")
	p.choose("Make your own")
	p.press("Left", "Delete")
	p.choose("Delete")
	p = p.relaunch()
	p.fromHome()
	p.doesNotSee("Continue")
}

func TestAPastedMazeIsPlayedAndSavedOnce(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.clipboard = pastedYard
	for range 2 {
		p.paste()
		p.sees("0/10|Gift")
	}
	p.wantMaze("pasted-1.txt", "name: Gift")
	p.wantMazeCount(1)
}

func TestAPastedMazeWithAFaultOpensInTheEditor(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.clipboard = strings.Replace(pastedYard, "S.", "S1", 1)
	p.paste()
	p.sees("Portal 1 has no other end.")
	p.press("Space")
	p.wantMazeCount(1)
}

func TestAVisitorPlaysTheOwnersMazesAndChangesNone(t *testing.T) {
	h := newComputer(t)
	h.writeMaze(t, "a.txt", "name: Broken\n"+strings.Replace(yard, "S", ".", 1))
	h.writeMaze(t, "b.txt", pastedYard)
	p := h.launch(t, match.Classic, inKiosk)
	p.openPicker()
	p.press("E")
	p.click("Your own")
	p.doesNotSee("New maze")
	p.press("Enter", "E", "Delete", "Right", "E", "Delete", "Enter")
	p.sees("0/10|Gift")
}

func TestMakeYourOwnKeepsOnlyTheFilesInView(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for i := range 100 {
		p.computer.writeMaze(t, fmt.Sprintf("m%03d.txt", i), yard)
	}
	p.fromHome("Make your own")
	p.press("Left")
	p.sees("m099")
	p.computer.writeMaze(t, "m000.txt", "name: Read again\n"+yard)
	p.press("Right")
	p.sees("Read again")
}
