package game

import (
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestAPadAloneDrawsNamesAndSizesANewMaze(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Make your own")
	p.pressPad(1, control.Confirm)
	p.sees("A: pen down", "LB/RB: tools", "Y: play", "Start: more")
	p.pressPad(1, control.Confirm, control.Right, control.Right, control.Confirm, control.Down)
	p.pressPad(1, control.StepOn, control.StepOn, control.Confirm)
	p.sees("Portal 1 has no other end.")
	p.pressPad(1, control.Pause) // which cannot play it yet
	p.pressPad(1, control.Down, control.Down, control.Confirm, control.Menu)
	p.pressPad(1, control.Down, control.Down, control.Down, control.Confirm)
	p.pressPad(1, control.Confirm, control.Right, control.Confirm, control.Menu)
	p.pressPad(1, control.Down, control.Left, control.Down, control.Right)
	p.wantMaze("my-maze-1.txt", "name: Ab\n", "apples: 9\n", "size: 21x14\n", "...###...", "...1...")
	p.pressPad(1, control.Menu, control.Menu, control.Menu)
	if p.top() != p.openEditor() {
		t.Fatalf("Start has closed the editor: %q", p.text())
	}
	p.pressPad(1, control.Menu, control.Up, control.Confirm)
	p.sees("|Ab|", "A maze with 9 apples.")
}

func TestAJoystickWithThreeButtonsChangesTheToolAndPlays(t *testing.T) {
	p, e := editorOn(t, yard)
	p.send(control.Input{Kind: control.PadFound, Pad: 1, PadType: control.PlainJoystick})
	button := func(number int) { p.send(control.Input{Kind: control.PadPressed, Pad: 1, Button: number}) }
	button(3)
	p.pressPad(1, control.Down, control.Left)
	button(2)
	p.doesNotSee("Button 5")
	button(1)
	p.wantMaze("yard.txt", "#..S..#")
	button(3)
	p.pressPad(1, control.Down, control.Down)
	button(1)
	if e.Tool != editor.Start || p.gameIsCovered() {
		t.Errorf("got %q", p.text())
	}
}

func TestAFingerAloneDrawsTriesNamesAndLeaves(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.press("Down") // a game that waits must not be offered in the try
	p.quit()
	p = p.computer.launch(t, match.Classic, onATablet, onHome)
	p.resize(800, 480)
	p.tap("Make your own", "New maze")
	e := p.openEditor()
	headerButton := func(index int) { p.stroke(middle(e.Layout().HeaderButton(index, 4))) }
	p.stroke(pixelOf(e, world.Cell{X: 5, Y: 5}), pixelOf(e, world.Cell{X: 9, Y: 5}))
	p.stroke(middle(e.Layout().Tools[editor.Eraser]))
	p.sees("Eraser: ")
	p.stroke(pixelOf(e, world.Cell{X: 7, Y: 5}))
	p.wantMaze("my-maze-1.txt", ".##.##.")
	headerButton(0)
	p.wantMaze("my-maze-1.txt", ".#####.")

	headerButton(2)
	p.doesNotSee("continue")
	p.stroke(middle(p.cornerButton()))
	headerButton(3)
	p.doesNotSee("Paste")
	p.tap("Name", "z", "7", "Done", "Back to the drawing", "◄")
	p.sees("|Z7|", "New maze")
}

func namePromptOn(t *testing.T) *player {
	p, _ := editorOn(t, yard)
	p.press("Escape")
	p.choose("Name")
	return p
}

func (p *player) typeText(text string) { p.send(control.Input{Kind: control.Typed, Text: text}) }

func TestTypingANameWorksNoBoundKey(t *testing.T) {
	p := namePromptOn(t)
	for _, key := range []string{"M", "Space", "W", "X"} {
		p.press(key)
		p.typeText(strings.Replace(key, "Space", " é", 1))
	}
	if !p.Status().Typing || p.Volume() == 0 {
		t.Errorf("status %+v, volume %d", p.Status(), p.Volume())
	}
	p.press("Backspace", "Enter")
	p.wantMaze("yard.txt", "name: M éW\n")
}

func TestAnInputMethodIsSeenAndKeepsItsKeys(t *testing.T) {
	p := namePromptOn(t)
	p.typeText("jard")
	p.send(control.Input{Kind: control.Composing, Text: "´"})
	p.sees("jard[´]")
	p.press("Backspace", "Enter")
	p.typeText("ín")
	p.sees("jardín_")
	p.press("Enter")
	p.wantMaze("yard.txt", "name: jardín\n")
}

func TestABlankNameLeavesTheOldOne(t *testing.T) {
	p := namePromptOn(t)
	p.typeText(" ")
	p.press("Enter")
	if title := p.Status().Title; !strings.Contains(title, "Editing yard") {
		t.Errorf("got %q", title)
	}
}

func TestTheLetterGridByPad(t *testing.T) {
	p := namePromptOn(t)
	p.pressPad(1, control.Confirm, control.Left, control.Confirm, control.Confirm)
	p.sees("Ajj_", "B: delete", "Start: done")
	p.pressPad(1, control.Back, control.Left, control.Down, control.Down, control.Confirm)
	p.sees("Aj2_")
	p.pressPad(1, control.Down, control.Down, control.Confirm) // straight down from the 2 lies Done
	p.wantMaze("yard.txt", "name: Aj2\n")
}
