package game_test

import (
	"image"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
)

func TestOneStrokeMakesSeveralTurnsAndAWobbleNone(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.Stroke(
		image.Pt(100, 300), image.Pt(200, 300), image.Pt(240, 340),
		image.Pt(300, 340), image.Pt(300, 420), image.Pt(200, 420),
	)
	p.Run(3)
	gametest.WantHead(p, 3, 5)
}

func TestTheWholeGameByTouchOnASmallScreen(t *testing.T) {
	p, corner := gametest.NewPlayer(t, match.Classic), image.Pt(25, 455)
	p.ResizeTo(800, 480)
	p.Stroke(image.Pt(400, 240)) // which only brings the button up
	p.Sees("Swipe or drag: move", "Tap here: Home")
	p.Stroke(corner)
	p.Tap("Settings", "Controls", "◄", "Walls")
	p.Stroke(image.Pt(400, 300), image.Pt(400, 200))
	p.Run(100)
	if rows := p.MiddleOf("Home").Y - p.MiddleOf("Play again").Y; rows < 44 {
		t.Errorf("a result's rows are %d pixels apart", rows)
	}
	p.Tap("Home", "Make your own", "New maze")
	p.Stroke(image.Pt(300, 240), image.Pt(400, 240))
	gametest.WantMaze(p, "my-maze-1.txt", ".####")
}

func TestKeysAreNotNamedToOneWhoHasOnlyTouched(t *testing.T) {
	p, corner := gametest.NewPlayer(t, match.Classic), image.Pt(25, 455)
	p.ResizeTo(800, 480)
	p.Stroke(corner)
	visit := func(texts ...string) {
		for _, text := range texts {
			p.Tap(text)
			for _, key := range []string{"Esc", "Enter:", "Space", "Ctrl", ": pause"} {
				p.DoesNotSee(key)
			}
		}
	}
	visit("Records", "Saved replays", "Demo", "Menu", "Home", "Twists", "◄", "Mazes", "◄", "Make your own", "New maze")
	p.Press("Right")
	p.Sees("Enter: play")
}

func TestATapContinuesAndResumes(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.Press("Down")
	p = p.Relaunch()
	p.Stroke(image.Pt(300, 300))
	p.Tap("Tap here: continue Walls, score 0", "Paused – a tap resumes")
	if p.Pace() == 0 {
		t.Error(p.Text())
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
			p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Settings.TwoButtons = true })
			left, right := buttons[0], buttons[1]
			for _, button := range []control.Input{right, right, right, left} { // east, south, west, south
				p.Send(button)
			}
			p.Run(3)
			gametest.WantHead(p, 4, 6)
		})
	}
}

func TestTurnBasedTakesAStepForEachKeyInEverySoloMode(t *testing.T) {
	for _, kind := range match.Kinds() {
		p := gametest.NewPlayer(t, kind.Mode, func(c *game.Config) { c.Settings.TurnBased = true })
		if kind.Needs == match.NeedsSeats {
			p.Begin()
			if p.Board().TurnBased {
				t.Errorf("%s is turn-based", kind.Mode)
			}
			continue
		}
		p.Press("Down", "Down", "Up", "Right")
		if p.Board().Steps() != 3 || p.Pace() != 0 {
			t.Errorf("%s: %d steps, at pace %v", kind.Mode, p.Board().Steps(), p.Pace())
		}
		p = p.Relaunch()
		p.Press("Enter", "Right")
		if p.Board().Steps() != 4 || p.Pace() != 0 || profile.TableOf(p.Board().Setup).Speed != scores.TurnBased {
			t.Errorf("%s is continued as %+v", kind.Mode, p.Board().Setup)
		}
	}
}

func TestTurnBasedHasItsOwnTable(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.ReachScore(p, 7)
	p.Press("Escape")
	p.Choose("Settings", "Turn-based")
	p.Press("Escape", "Escape", "Up")
	p.Sees("Size 2   High score 2")
	p.FromHome("Records")
	p.Sees("Turn-based|2|", "Normal|7|")
	if !p.SavedSettings().TurnBased {
		t.Error("it was not saved")
	}
}

func TestSizeEnlargesCellsAndTextAndIsHintedAtOnAHugeScreen(t *testing.T) {
	gametest.NewPlayer(
		t,
		match.Classic,
		func(c *game.Config) { c.Screen = image.Pt(1920, 1080) },
	).DoesNotSee(
		"Too small?",
	)
	p := gametest.NewPlayer(t, match.Classic, func(c *game.Config) { c.Screen = image.Pt(3840, 2160) })
	p.ResizeTo(3840, 2160)
	p.Sees("Too small?")
	p.Press("Escape")
	p.Choose("Settings")
	p.MoveTo("Text size")
	rows := p.MiddleOf("Motion").Y - p.MiddleOf("Look").Y
	p.Choose("Text size", "Text size", "Text size", "Text size")
	now := p.MiddleOf("Motion").Y - p.MiddleOf("Look").Y
	p.FromHome("Classic")
	if p.Board().Columns != 45 || now <= rows || p.SavedSettings().Size != 200 {
		t.Errorf("%d columns, and rows of %d pixels that were %d", p.Board().Columns, now, rows)
	}
	p.Relaunch().DoesNotSee("Too small?")
}

func TestEveryModeIsExplained(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	for _, kind := range match.Kinds() {
		p.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: kind.Mode}})
		p.Press("Escape")
		p.Choose("How to play")
		if texts := strings.Split(p.Text(), "|"); len(texts) < 4 { // Back, the title and the hint are always there.
			t.Errorf("%s has only the texts %q", kind.Mode, texts)
		}
	}
}
