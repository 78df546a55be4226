package game

import (
	"image"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

const knownCode = "1CM8G-RHK3M"

func atCodeEntry(t *testing.T) *player {
	p := newPlayer(t, match.Classic)
	p.fromHome("Today+")
	p.press("Down", "Enter")
	p.sees("Enter a code", "Delete")
	return p
}

// typeCode sends a key and then its text for each character, as a keyboard does.
func (p *player) typeCode(code string) {
	for _, character := range strings.Split(code, "") {
		p.press(strings.ToUpper(character))
		p.send(control.Input{Kind: control.Typed, Text: character})
	}
}

func (p *player) playsCode(want string) {
	p.t.Helper()
	if p.gameIsCovered() || challenge.Code(p.board().Setup) != want {
		p.t.Fatalf("want the game of %s, got %q", want, p.text())
	}
}

func TestACodeIsTypedAndCheckedAsItGrows(t *testing.T) {
	p := atCodeEntry(t)
	p.typeCode("1cm8g-r")
	p.press("Enter")
	p.sees("4 more characters")
	p.typeCode("hk3n")
	p.press("Enter")
	p.sees("mistyped")
	p.press("Backspace")
	p.typeCode("m")
	p.sees("Mirror + Poison + Moult")
	p.press("Enter")
	p.playsCode(knownCode)
	if p.settings.Muted {
		t.Error("typing M muted the game")
	}
}

func TestALongerCodeIsTyped(t *testing.T) {
	setup := plainChallenge(7)
	setup.Variant.Twists, _ = match.ParseTwists("haste")
	p := atCodeEntry(t)
	p.typeCode("2")
	p.sees("11 more characters")
	p.typeCode(challenge.Code(setup)[1:])
	p.press("Enter")
	p.playsCode(challenge.Code(setup))
}

func TestACodeIsTapped(t *testing.T) {
	p := atCodeEntry(t)
	// The last text that reads so is the key, and any before it is in the code.
	tapKey := func(label string) {
		var at image.Point
		for _, shape := range p.shapes() {
			if shape.Text == label {
				at = shape.Rect.Min.Add(shape.Rect.Max).Div(2)
			}
		}
		p.finger(1, control.Pressed, at)
		p.finger(1, control.Released, at)
	}
	for _, label := range strings.Fields("1 C M 9 Delete 8 G R H K 3 M") {
		tapKey(label)
	}
	if p.Status().Typing {
		t.Error("the system's keyboard would cover the keypad")
	}
	tapKey("Play")
	p.playsCode(knownCode)
}

func TestACodeIsEnteredByPad(t *testing.T) {
	const columns = 8
	p := atCodeEntry(t)
	p.pressPad(1, control.Confirm, control.Confirm, control.Back)
	p.sees("9 more characters")
	cursor := strings.Index(challenge.Alphabet, "1")
	for _, character := range "CM8GRHK3M" {
		key := strings.IndexRune(challenge.Alphabet, character)
		for ; cursor/columns < key/columns; cursor += columns {
			p.pressPad(1, control.Down)
		}
		for ; cursor/columns > key/columns; cursor -= columns {
			p.pressPad(1, control.Up)
		}
		for range (key - cursor + columns) % columns {
			p.pressPad(1, control.Right)
		}
		cursor = key
		p.pressPad(1, control.Confirm)
	}
	p.pressPad(1, control.Confirm)
	p.playsCode(knownCode)
}

func TestAMazeIsPastedWhereverACodeIs(t *testing.T) {
	const drawing = "name: 2026-12-25\n#######\n#S....#\n#.....#\n#.....#\n#.....#\n#######\n"
	for _, path := range [][]string{{}, {"Today+"}, {"Arcade+"}, {"Arcade+", "Enter a code"}} {
		p := newPlayer(t, match.Classic)
		p.fromHome(path...)
		p.clipboard = drawing
		p.paste()
		if title := p.Status().Title; !strings.Contains(title, "2026-12-25") {
			t.Errorf("from %v, the paste led to %q: %q", path, title, p.text())
		}
	}
}

func TestAPastedDrawingThatIsNoMazeSaysWhy(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.clipboard = "version: 99\n#####\n#S..#\n#...#\n#...#\n#####\n"
	p.paste()
	p.sees("Not pasted", "line 1")
}

func TestAKioskNeitherCopiesNorPastes(t *testing.T) {
	p := newPlayer(t, match.Classic, inKiosk)
	p.fromHome("Arcade")
	p.crashEast()
	p.sees("Code " + challenge.Code(p.board().Setup))
	p.doesNotSee("Copy")
	p.clipboard = knownCode
	p.paste()
	p.doesNotSee(knownCode)
	p.press("Escape")
	p.doesNotSee("Save replay")
	p.fromHome("Arcade+", "Enter a code")
	p.doesNotSee("Paste")
}
