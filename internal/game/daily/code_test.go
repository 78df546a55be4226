package daily_test

import (
	"image"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
)

const knownCode = "1CM8G-RHK3M"

func atCodeEntry(t *testing.T) *gametest.Player {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Today+")
	p.Press("Down", "Enter")
	p.Sees("Enter a code", "Delete")
	return p
}

func playsCode(p *gametest.Player, want string) {
	p.T.Helper()
	if p.GameIsCovered() || challenge.Code(p.Board().Setup) != want {
		p.T.Fatalf("want the game of %s, got %q", want, p.Text())
	}
}

func TestACodeIsTypedAndCheckedAsItGrows(t *testing.T) {
	p := atCodeEntry(t)
	gametest.TypeCode(p, "1cm8g-r")
	p.Press("Enter")
	p.Sees("4 more characters")
	gametest.TypeCode(p, "hk3n")
	p.Press("Enter")
	p.Sees("mistyped")
	p.Press("Backspace")
	gametest.TypeCode(p, "m")
	p.Sees("Mirror + Poison + Moult")
	p.Press("Enter")
	playsCode(p, knownCode)
	if p.Settings.Muted {
		t.Error("typing M muted the game")
	}
}

func TestALongerCodeIsTyped(t *testing.T) {
	setup := gametest.PlainChallenge(7)
	setup.Variant.Twists, _ = match.ParseTwists("haste")
	p := atCodeEntry(t)
	gametest.TypeCode(p, "2")
	p.Sees("11 more characters")
	gametest.TypeCode(p, challenge.Code(setup)[1:])
	p.Press("Enter")
	playsCode(p, challenge.Code(setup))
}

func TestACodeIsTapped(t *testing.T) {
	p := atCodeEntry(t)
	// The last text that reads so is the key, and any before it is in the code.
	tapKey := func(label string) {
		var at image.Point
		for _, shape := range p.Shapes() {
			if shape.Text == label {
				at = shape.Rect.Min.Add(shape.Rect.Max).Div(2)
			}
		}
		p.Finger(1, control.Pressed, at)
		p.Finger(1, control.Released, at)
	}
	for _, label := range strings.Fields("1 C M 9 Delete 8 G R H K 3 M") {
		tapKey(label)
	}
	if p.Status().Typing {
		t.Error("the system's keyboard would cover the keypad")
	}
	tapKey("Play")
	playsCode(p, knownCode)
}

func TestACodeIsEnteredByPad(t *testing.T) {
	const columns = 8
	p := atCodeEntry(t)
	p.PressPad(1, control.Confirm, control.Confirm, control.Back)
	p.Sees("9 more characters")
	cursor := strings.Index(challenge.Alphabet, "1")
	for _, character := range "CM8GRHK3M" {
		key := strings.IndexRune(challenge.Alphabet, character)
		for ; cursor/columns < key/columns; cursor += columns {
			p.PressPad(1, control.Down)
		}
		for ; cursor/columns > key/columns; cursor -= columns {
			p.PressPad(1, control.Up)
		}
		for range (key - cursor + columns) % columns {
			p.PressPad(1, control.Right)
		}
		cursor = key
		p.PressPad(1, control.Confirm)
	}
	p.PressPad(1, control.Confirm)
	playsCode(p, knownCode)
}

func TestAMazeIsPastedWhereverACodeIs(t *testing.T) {
	const drawing = "name: 2026-12-25\n#######\n#S....#\n#.....#\n#.....#\n#.....#\n#######\n"
	for _, path := range [][]string{{}, {"Today+"}, {"Arcade+"}, {"Arcade+", "Enter a code"}} {
		p := gametest.NewPlayer(t, match.Classic)
		p.FromHome(path...)
		p.Clipboard = drawing
		p.Paste()
		if title := p.Status().Title; !strings.Contains(title, "2026-12-25") {
			t.Errorf("from %v, the paste led to %q: %q", path, title, p.Text())
		}
	}
}

func TestAPastedDrawingThatIsNoMazeSaysWhy(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Clipboard = "version: 99\n#####\n#S..#\n#...#\n#...#\n#####\n"
	p.Paste()
	p.Sees("Not pasted", "line 1")
}

func TestAKioskNeitherCopiesNorPastes(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic, gametest.InKiosk)
	p.FromHome("Arcade")
	gametest.CrashEast(p)
	p.DoesNotSee("Copy")
	p.Choose("Share")
	p.Sees(challenge.Code(p.Board().Setup))
	p.DoesNotSee("Copy")
	p.Clipboard = knownCode
	p.Paste()
	p.DoesNotSee(knownCode)
	p.Press("Escape")
	p.DoesNotSee("Save replay")
	p.FromHome("Arcade+", "Enter a code")
	p.DoesNotSee("Paste")
}
