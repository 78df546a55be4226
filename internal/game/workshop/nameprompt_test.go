package workshop_test

import (
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
)

func namePromptOn(t *testing.T) *gametest.Player {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Press("Escape")
	p.Choose("Name")
	return p
}

func typeText(p *gametest.Player, text string) {
	p.Send(control.Input{Kind: control.Typed, Text: text})
}

func TestTypingANameWorksNoBoundKey(t *testing.T) {
	p := namePromptOn(t)
	for _, key := range []string{"M", "Space", "W", "X"} {
		p.Press(key)
		typeText(p, strings.Replace(key, "Space", " é", 1))
	}
	if !p.Status().Typing || p.Volume() == 0 {
		t.Errorf("status %+v, volume %d", p.Status(), p.Volume())
	}
	p.Press("Backspace", "Enter")
	gametest.WantMaze(p, "yard.txt", "name: M éW\n")
}

func TestAnInputMethodIsSeenAndKeepsItsKeys(t *testing.T) {
	p := namePromptOn(t)
	typeText(p, "jard")
	p.Send(control.Input{Kind: control.Composing, Text: "´"})
	p.Sees("jard[´]")
	p.Press("Backspace", "Enter")
	typeText(p, "ín")
	p.Sees("jardín_")
	p.Press("Enter")
	gametest.WantMaze(p, "yard.txt", "name: jardín\n")
}

func TestABlankNameLeavesTheOldOne(t *testing.T) {
	p := namePromptOn(t)
	typeText(p, " ")
	p.Press("Enter")
	if title := p.Status().Title; !strings.Contains(title, "Editing yard") {
		t.Errorf("got %q", title)
	}
}

func TestTheLetterGridByPad(t *testing.T) {
	p := namePromptOn(t)
	p.PressPad(1, control.Confirm, control.Left, control.Confirm, control.Confirm)
	p.Sees("Ajj_", "B: delete", "Start: done")
	p.PressPad(1, control.Back, control.Left, control.Down, control.Down, control.Confirm)
	p.Sees("Aj2_")
	p.PressPad(1, control.Down, control.Down, control.Confirm) // straight down from the 2 lies Done
	gametest.WantMaze(p, "yard.txt", "name: Aj2\n")
}

func TestANameIsShownAndSavedAsItWasEntered(t *testing.T) {
	for _, name := range []string{"Done", "100%s %d", "# a: b"} {
		p := namePromptOn(t)
		p.Clipboard = name + "\n"
		p.Paste()
		p.Sees("|" + name + "_|")
		p.Press("Enter")
		gametest.WantMaze(p, "yard.txt", "name: "+name+"\n")
	}
}
