package puzzles_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/gametest"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/sfx"
)

func key(position control.Key, ctrl bool) func(*gametest.Player) control.Input {
	return func(*gametest.Player) control.Input {
		return control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: position, Ctrl: ctrl}}
	}
}

func padButton(action control.Action) func(*gametest.Player) control.Input {
	return func(*gametest.Player) control.Input {
		return control.Input{Kind: control.PadPressed, Pad: 1, Action: action}
	}
}

func fingerOn(label string) func(*gametest.Player) control.Input {
	return func(p *gametest.Player) control.Input {
		return control.Input{Kind: control.Pressed, At: p.MiddleOf(label), Finger: true, FingerID: 1}
	}
}

// repeatOf is the input that a press sends while it is held.
func repeatOf(press control.Input) control.Input {
	press.Key.Repeat = press.Kind == control.KeyPressed
	press.Repeat = !press.Key.Repeat
	return press
}

// holdDown makes a press, lets it repeat some times, and lets go.
func holdDown(p *gametest.Player, press control.Input, repeats int) {
	p.Send(press)
	for range repeats {
		p.Send(repeatOf(press))
	}
	if press.Kind == control.Pressed {
		p.Finger(press.FingerID, control.Released, press.At)
	}
}

func TestAHeldUndoOrRedoStopsAtARestart(t *testing.T) {
	for name, tc := range map[string]struct {
		undo, redo func(*gametest.Player) control.Input
	}{
		"letters":   {key(control.KeyZ, false), key(control.KeyY, false)},
		"shortcuts": {key(control.KeyZ, true), key(control.KeyY, true)},
		"Backspace": {key(control.KeyBackspace, false), key(control.KeyStop, false)},
		"pad":       {padButton(control.Back), padButton(control.StepOn)},
		"finger":    {fingerOn("Z: Undo"), fingerOn("Y: Redo")},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPuzzler(t)
			p.Press("Right", "Right", "Right", "R", "Right", "Right")
			undo := tc.undo(p)
			redo := tc.redo(p)
			for _, step := range []struct {
				press   control.Input
				repeats int
				want    string
			}{
				{undo, 9, "0 moves"}, {undo, 0, "3 moves"}, {undo, 1, "1 move"}, {undo, 9, "0 moves"},
				{redo, 0, "1 move"}, {redo, 9, "3 moves"}, {redo, 0, "0 moves"}, {redo, 9, "2 moves"},
			} {
				holdDown(p, step.press, step.repeats)
				wantTitle(p, "First bite, "+step.want)
			}
		})
	}
}

func TestTheButtonThatClosesTheMenuDoesNotGoOnToUndo(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.PressPad(1, control.Right, control.Right, control.Back, control.Menu)
	holdDown(p, padButton(control.Back)(p), 3)
	wantTitle(p, "First bite, 1 move")
}

func TestAFingerThatSlidesOffUndoStopsUndoing(t *testing.T) {
	p := gametest.NewPuzzler(t)
	gametest.MakeMoves(p, "RRR")
	press := fingerOn("Z: Undo")(p)
	p.Send(press)
	p.Finger(1, control.Pointed, image.Pt(press.At.X, 100))
	p.Send(repeatOf(press))
	p.Finger(1, control.Released, image.Pt(press.At.X, 100))
	wantTitle(p, "First bite, 2 moves")
}

func TestABrushedDiagonalMakesNoSecondMove(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.PressPad(1, control.Right, control.Right, control.Right)
	p.Send(control.Input{Kind: control.PadPressed, Pad: 1, Action: control.Down, Diagonal: true})
	wantTitle(p, "First bite, 3 moves")
}

// cellsOf gives the middle of any cell, for a puzzle of some columns and rows.
func cellsOf(p *gametest.Player, columns, rows int) func(x, y int) image.Point {
	area := boardArea(p, columns, rows)
	side := area.Dx() / columns
	return func(x, y int) image.Point { return area.Min.Add(image.Pt(x*side+side/2, y*side+side/2)) }
}

func TestDraggingTheHeadTracesAPath(t *testing.T) {
	for name, tc := range map[string]struct {
		through []image.Point
		want    string
	}{
		"round a corner":         {[]image.Point{{4, 1}, {4, 2}, {2, 2}}, "RRRDLL"},
		"and back":               {[]image.Point{{4, 1}, {2, 1}}, "R"},
		"into a wall":            {[]image.Point{{1, 0}}, ""},
		"no further than a flip": {[]image.Point{{1, 3}, {5, 3}}, "DDR"},
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPuzzler(t)
			gametest.OpenPuzzle(p, drawnPuzzle(t, "#######", "#S....#", "#.....#", "#.f..E#", "#######"))
			cell := cellsOf(p, 7, 5)
			points := []image.Point{cell(1, 1)}
			for _, to := range tc.through {
				points = append(points, cell(to.X, to.Y))
			}
			p.Stroke(points...)
			got := ""
			for _, saved := range gametest.SavedPuzzles(p) {
				got += saved.History()
			}
			if got != tc.want || tc.want == "" && !slices.Equal(p.Heard, []sfx.Sound{sfx.Bump}) {
				t.Errorf("the moves are %q, with the sounds %v", got, p.Heard)
			}
		})
	}
}

func TestTheFirstHintTellsItsCostAndCanBeDeclined(t *testing.T) {
	for name, ask := range map[string]func(*gametest.Player){
		"key":    func(p *gametest.Player) { holdDown(p, key(control.KeyH, false)(p), 3) },
		"pad":    func(p *gametest.Player) { p.PressPad(1, control.PauseOnly, control.Pause) },
		"button": func(p *gametest.Player) { p.Click("H: Hint") },
		"menu":   func(p *gametest.Player) { p.Press("Escape"); p.Choose("Hint") },
	} {
		t.Run(name, func(t *testing.T) {
			p := gametest.NewPuzzler(t)
			ask(p)
			p.Sees("Take a hint?", "bronze")
			p.Press("Enter")
			gametest.MakeMoves(p, gametest.FirstInPar)
			wantBestSolve(p, gametest.ShippedPuzzle(1, 1), scores.Solve{Moves: 8})
		})
	}
}

func TestAMoveAPushAndAnUndoEachHaveASound(t *testing.T) {
	for _, look := range []settings.Look{settings.Garden, settings.Blocks} {
		p := gametest.NewPuzzler(t, func(c *game.Config) { c.Settings.Look = look })
		gametest.OpenPuzzle(p, drawnPuzzle(t, "#######", "#S.o..#", "#....E#", "#######"))
		p.Press("Right", "Right", "Z", "Y")
		if want := []sfx.Sound{sfx.Move, sfx.Push, sfx.Undo, sfx.Push}; !slices.Equal(p.Heard, want) {
			t.Errorf("%v: heard %v", look, p.Heard)
		}
	}
}

func TestAnUndoGlidesBack(t *testing.T) {
	p := gametest.NewPuzzler(t)
	p.Press("Right", "Right")
	p.Idle(time.Second)
	p.Press("Z")
	if !isAnimatedAfter(p, time.Millisecond) || isAnimatedAfter(p, time.Second) {
		t.Error("it must be animated for a moment")
	}
}
