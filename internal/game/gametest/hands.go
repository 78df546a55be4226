package gametest

import (
	"image"
	"os"
	"path/filepath"
	"strings"

	"snake/internal/control"
)

// Press presses keys, which are named as in the settings file.
func (p *Player) Press(names ...string) {
	p.T.Helper()
	for _, name := range names {
		key, ok := control.ParseKey(name)
		if !ok {
			p.T.Fatalf("no key is called %q", name)
		}
		p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key}})
	}
}

// PressPad presses the buttons for some actions. The first pad is 1.
func (p *Player) PressPad(pad int, actions ...control.Action) {
	for _, action := range actions {
		p.Send(control.Input{Kind: control.PadPressed, Pad: pad, Action: action})
	}
}

// Click clicks on the first text that reads so.
func (p *Player) Click(text string) {
	p.T.Helper()
	p.ClickAt(p.MiddleOf(text))
}

// ClickAt presses and releases the mouse's left button.
func (p *Player) ClickAt(at image.Point) {
	p.Send(control.Input{Kind: control.Pressed, At: at})
	p.Send(control.Input{Kind: control.Released, At: at})
}

// Paste presses Ctrl+V.
func (p *Player) Paste() {
	p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyV, Ctrl: true}})
}

// TypeCode sends a key and then its text for each character, as a keyboard does.
func TypeCode(p *Player, code string) {
	for _, character := range strings.Split(code, "") {
		p.Press(strings.ToUpper(character))
		p.Send(control.Input{Kind: control.Typed, Text: character})
	}
}

// Drop drops a file on the window.
func (p *Player) Drop(path string) { p.Send(control.Input{Kind: control.Dropped, Path: path}) }

// DropText drops a file that is named as a replay, whatever it holds.
func (p *Player) DropText(text string) {
	path := filepath.Join(p.T.TempDir(), "Dropped.replay")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		p.T.Fatal(err)
	}
	p.Drop(path)
}

// Stroke drags a finger through some points, a pixel at a time.
func (p *Player) Stroke(points ...image.Point) {
	at := points[0]
	p.Finger(1, control.Pressed, at)
	for _, to := range points[1:] {
		for at != to {
			at = at.Add(image.Pt(min(max(to.X-at.X, -1), 1), min(max(to.Y-at.Y, -1), 1)))
			p.Finger(1, control.Pointed, at)
		}
	}
	p.Finger(1, control.Released, at)
}

// Finger puts down, moves or lifts one of several fingers.
func (p *Player) Finger(id int64, kind control.Kind, at image.Point) {
	p.Send(control.Input{Kind: kind, At: at, Finger: true, FingerID: id})
}

// Tap scrolls down to a text if it must, and touches it.
func (p *Player) Tap(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		for range 10 {
			if !strings.Contains("|"+p.Text()+"|", "|"+text+"|") {
				p.Stroke(image.Pt(400, 300), image.Pt(400, 200))
			}
		}
		p.Stroke(p.MiddleOf(text))
	}
}

// MoveMouse moves the mouse along the top edge, where nothing is drawn.
func (p *Player) MoveMouse() {
	p.Send(control.Input{Kind: control.Pointed})
	p.Send(control.Input{Kind: control.Pointed, At: image.Pt(100, 0)})
}
