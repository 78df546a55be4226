package game

import (
	"image"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/world"
)

// stroke drags a finger through some points, a pixel at a time.
func (p *player) stroke(points ...image.Point) {
	at := points[0]
	p.finger(1, control.Pressed, at)
	for _, to := range points[1:] {
		for at != to {
			at = at.Add(image.Pt(min(max(to.X-at.X, -1), 1), min(max(to.Y-at.Y, -1), 1)))
			p.finger(1, control.Pointed, at)
		}
	}
	p.finger(1, control.Released, at)
}

// finger puts down, moves or lifts one of several fingers.
func (p *player) finger(id int64, kind control.Kind, at image.Point) {
	p.send(control.Input{Kind: kind, At: at, Finger: true, FingerID: id})
}

// tap scrolls down to a text if it must, and touches it.
func (p *player) tap(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		for range 10 {
			if !strings.Contains("|"+p.text()+"|", "|"+text+"|") {
				p.stroke(image.Pt(400, 300), image.Pt(400, 200))
			}
		}
		p.stroke(p.middleOf(text))
	}
}

func (p *player) wantHead(x, y int) {
	p.t.Helper()
	if p.head() != (world.Cell{X: x, Y: y}) {
		p.t.Fatalf("the head is on %v, want (%d,%d)", p.head(), x, y)
	}
}

func TestOneStrokeMakesSeveralTurnsAndAWobbleNone(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.stroke(
		image.Pt(100, 300), image.Pt(200, 300), image.Pt(240, 340),
		image.Pt(300, 340), image.Pt(300, 420), image.Pt(200, 420),
	)
	p.run(3)
	p.wantHead(3, 5)
}

func TestTheWholeGameByTouchOnASmallScreen(t *testing.T) {
	p, corner := newPlayer(t, match.Classic), image.Pt(25, 455)
	p.resize(800, 480)
	p.stroke(image.Pt(400, 240)) // which only brings the button up
	p.sees("Swipe or drag: move", "Tap here: Home")
	p.stroke(corner)
	p.tap("Settings", "Controls", "Back", "Back", "Walls")
	if rows := p.middleOf("one hit ends it").Y - p.middleOf("edges wrap, bites shorten").Y; rows < 60 {
		t.Errorf("the rows are %d pixels apart", rows)
	}
	p.tap("Walls")
	p.stroke(image.Pt(400, 300), image.Pt(400, 200))
	p.run(100)
	if rows := p.middleOf("Menu").Y - p.middleOf("Play again").Y; rows < 40 {
		t.Errorf("a result's rows are %d pixels apart", rows)
	}
	p.tap("Menu", "Home", "Make your own", "New maze")
	p.stroke(image.Pt(300, 240), image.Pt(400, 240))
	p.wantMaze("my-maze-1.txt", ".####")
}

func TestKeysAreNotNamedToOneWhoHasOnlyTouched(t *testing.T) {
	p, corner := newPlayer(t, match.Classic), image.Pt(25, 455)
	p.resize(800, 480)
	p.stroke(corner)
	visit := func(texts ...string) {
		for _, text := range texts {
			p.tap(text)
			for _, key := range []string{"Esc", "Enter", "Space", "Ctrl", ": pause"} {
				p.doesNotSee(key)
			}
		}
	}
	visit("Replays", "Demo")
	p.stroke(corner)
	visit("Home", "Twists", "Twists", "Back", "Back", "Mazes", "◄", "Make your own", "New maze")
	p.press("Right")
	p.sees("Enter: play")
}

func TestATapContinuesAndResumes(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.press("Down")
	p = p.relaunch()
	p.stroke(image.Pt(300, 300))
	p.tap("Tap here: continue Walls, score 0", "Paused – a tap resumes")
	if p.Pace() == 0 {
		t.Error(p.text())
	}
}

func TestTwoButtonsTurnFromTheHeading(t *testing.T) {
	for name, buttons := range map[string][2]control.Input{
		"keys": {
			{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyLeft}},
			{Kind: control.KeyPressed, Key: control.Keystroke{Position: control.KeyRight}},
		},
		"mouse": {{Kind: control.Pressed, At: image.Pt(600, 300)}, {Kind: control.RightClicked}},
		"fingers": {
			{Kind: control.Pressed, Finger: true, At: image.Pt(100, 300)},
			{Kind: control.Pressed, Finger: true, At: image.Pt(600, 300)},
		},
		"shoulders": {
			{Kind: control.PadPressed, Pad: 1, Action: control.StepBack},
			{Kind: control.PadPressed, Pad: 1, Action: control.StepOn},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, match.Classic, func(c *Config) { c.Settings.TwoButtons = true })
			left, right := buttons[0], buttons[1]
			for _, button := range []control.Input{right, right, right, left} { // east, south, west, south
				p.send(button)
			}
			p.run(3)
			p.wantHead(4, 6)
		})
	}
}

func TestTurnBasedTakesAStepForEachKeyInEverySoloMode(t *testing.T) {
	for _, kind := range match.Kinds() {
		p := newPlayer(t, kind.Mode, func(c *Config) { c.Settings.TurnBased = true })
		if kind.Needs == match.NeedsSeats {
			if p.board().TurnBased {
				t.Errorf("%s is turn-based", kind.Mode)
			}
			continue
		}
		p.press("Down", "Down", "Up", "Right")
		if p.board().Steps() != 3 || p.Pace() != 0 {
			t.Errorf("%s: %d steps, at pace %v", kind.Mode, p.board().Steps(), p.Pace())
		}
		p = p.relaunch()
		p.press("Enter", "Right")
		if p.board().Steps() != 4 || p.Pace() != 0 || profile.TableOf(p.board().Setup).Speed != scores.TurnBased {
			t.Errorf("%s is continued as %+v", kind.Mode, p.board().Setup)
		}
	}
}

func TestTurnBasedIsTheSlowestSpeedAndHasItsOwnTable(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.reachScore(7)
	p.press("Escape")
	p.choose("Settings")
	p.press("Left", "Left", "Escape", "Escape", "Up")
	p.sees("Size 2   High score 2")
	p.fromHome("Records", "Classic")
	p.sees("Classic: 2", "Turn-based", "Classic: 7")
	if !p.savedSettings().TurnBased {
		t.Error("it was not saved")
	}
}

func TestSizeEnlargesCellsAndTextAndIsHintedAtOnAHugeScreen(t *testing.T) {
	newPlayer(t, match.Classic, func(c *Config) { c.Screen = image.Pt(1920, 1080) }).doesNotSee("Too small?")
	p := newPlayer(t, match.Classic, func(c *Config) { c.Screen = image.Pt(3840, 2160) })
	p.resize(3840, 2160)
	p.sees("Too small?")
	p.press("Escape")
	p.choose("Settings", "Display")
	rows := p.middleOf("Motion").Y - p.middleOf("Look").Y
	p.choose("Size", "Size", "Size", "Size")
	now := p.middleOf("Motion").Y - p.middleOf("Look").Y
	if p.board().Columns != 45 || now <= rows || p.savedSettings().Size != 200 {
		t.Errorf("%d columns, and rows of %d pixels that were %d", p.board().Columns, now, rows)
	}
	p.press("Escape", "Escape", "Escape")
	p.doesNotSee("Too small?")
}

func TestEveryModeIsExplained(t *testing.T) {
	p := newPlayer(t, match.Classic)
	for _, kind := range match.Kinds() {
		p.ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: kind.Mode}})
		p.press("Escape")
		p.choose("How to play")
		if rows := p.panel().Rows; len(rows) < 2 {
			t.Errorf("%s has only the rows %+v", kind.Mode, rows)
		}
	}
}
