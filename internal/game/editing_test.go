package game

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/player/store"
	"snake/internal/world"
)

func editorOn(t *testing.T, text string) (*player, *workshop.Editor) {
	t.Helper()
	h := newComputer(t)
	file, err := editor.ReadFile(h.writeMaze(t, "yard.txt", text), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	p := h.launch(t, match.Classic, func(c *Config) { c.Start = route.Edit{File: file} })
	p.settle()
	return p, p.top().(*workshop.Editor)
}

func (p *player) mazeFile(name string) string {
	p.store.Flush()
	data, _ := os.ReadFile(filepath.Join(p.computer.dirs.Mazes(), name))
	return string(data)
}

func (p *player) wantMaze(name string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.mazeFile(name), part) {
			p.t.Fatalf("want %q in\n%s", part, p.mazeFile(name))
		}
	}
}

func (p *player) chord(key control.Key) {
	p.send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Ctrl: true}})
}

// openEditor is the editor that is in view, or nil.
func (p *player) openEditor() *workshop.Editor {
	e, _ := p.background().(*workshop.Editor)
	return e
}

// finishSaving waits for the disk, and lets the game hear how that went.
func (p *player) finishSaving() {
	p.store.FinishSaving(func(store.Unsaved) {})
	p.settle()
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func pixelOf(e *workshop.Editor, c world.Cell) image.Point {
	l := e.Layout()
	side := l.Area.Dx() / l.Cells.Dx()
	return l.Area.Min.Add(image.Point(c).Sub(l.Cells.Min).Mul(side)).Add(image.Pt(side/2, side/2))
}

func TestDraggingDrawsAndErasesAndEachStrokeIsSaved(t *testing.T) {
	p, e := editorOn(t, yard)
	p.sees("The bot cleared it")
	if p.mazeFile("yard.txt") != yard {
		t.Error("opening it changed the file")
	}
	for _, stroke := range []struct {
		button control.Kind
		from   int
		want   string
	}{{control.Pressed, 2, "#.#####"}, {control.RightClicked, 4, "#.##..#"}} {
		p.send(control.Input{Kind: stroke.button, At: pixelOf(e, world.Cell{X: stroke.from, Y: 4})})
		p.send(control.Input{Kind: control.Pointed, At: pixelOf(e, world.Cell{X: 5, Y: 4})})
		p.send(control.Input{Kind: control.Released})
		p.send(control.Input{Kind: control.Pointed, At: pixelOf(e, world.Cell{X: 1, Y: 4})})
		p.wantMaze("yard.txt", "; mine\n", stroke.want)
	}
	p.chord(control.KeyZ)
	p.wantMaze("yard.txt", "#.#####")
	p.chord(control.KeyY)
	p.wantMaze("yard.txt", "#.##..#")
	if p.mazeFile("yard.txt.kept-1") != "" {
		t.Error("a copy was kept, though nothing was lost")
	}
}

func TestOneKeyPlaysAndOneComesBackAndNothingIsRecorded(t *testing.T) {
	p, e := editorOn(t, yard)
	p.press("Enter")
	p.sees("0/10|yard", "Esc: back to the editor")
	p.press("Right")
	p.run(100)
	p.sees("You hit the wall.")
	p.press("Enter", "Down", "Escape")
	if p.top() != e || p.Pace() != 0 {
		t.Fatalf("got %q", p.text())
	}
	p.quit()
	if saved := p.disk().Replays(); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
}

func TestALargeMazeScrolls(t *testing.T) {
	p, e := editorOn(t, "S"+strings.Repeat(strings.Repeat(".", 100)+"\n", 100)[1:])
	for range 60 {
		p.press("Right")
	}
	l := e.Layout()
	if e.Cursor != (world.Cell{X: 99, Y: 50}) || !image.Point(e.Cursor).In(l.Cells) || l.Cells.Dx() > 50 {
		t.Fatalf("%v is not in %v", e.Cursor, l.Cells)
	}
	p.doesNotSee("►")
	p.clickAt(middle(e.Layout().Margin(world.West)))
	p.sees("►")
}

func TestAnErasingDragThatLeavesTheDrawingSparesTheOuterWall(t *testing.T) {
	p, e := editorOn(t, strings.Replace(yard, "#.S...#", "#.S.#.#", 1))
	p.send(control.Input{Kind: control.RightClicked, At: pixelOf(e, world.Cell{X: 4, Y: 2})})
	backInside := pixelOf(e, world.Cell{X: 1, Y: 3})
	for _, at := range []image.Point{{900, 300}, {900, -50}, {-50, -50}, {-50, 400}, backInside} {
		p.send(control.Input{Kind: control.Pointed, At: at})
	}
	p.send(control.Input{Kind: control.Released})
	p.wantMaze("yard.txt", strings.TrimPrefix(yard, "; mine\n"))
}

func TestAWallThatIsDraggedOffTheDrawingReachesItsEdge(t *testing.T) {
	p, e := editorOn(t, yard)
	from := pixelOf(e, world.Cell{X: 3, Y: 4})
	p.send(control.Input{Kind: control.Pressed, At: from})
	p.send(control.Input{Kind: control.Pointed, At: image.Pt(900, from.Y)})
	p.send(control.Input{Kind: control.Released})
	p.wantMaze("yard.txt", "#..####")
}

func TestADragOutlastsEventsThatAreNotThePlayers(t *testing.T) {
	p, e := editorOn(t, yard)
	p.send(control.Input{Kind: control.Pressed, At: pixelOf(e, world.Cell{X: 3, Y: 4})})
	p.send(control.Input{}) // as when the bot's verdict wakes the loop
	p.send(control.Input{Kind: control.PadFound, Pad: 1})
	p.send(control.Input{Kind: control.Pointed, At: pixelOf(e, world.Cell{X: 4, Y: 4})})
	p.send(control.Input{Kind: control.Released})
	p.wantMaze("yard.txt", "#..##.#")
}

func TestCtrlShiftZRedoesAndCtrlSDrawsNothing(t *testing.T) {
	p, e := editorOn(t, yard)
	p.press("Space")
	p.chord(control.KeyS)
	p.wantMaze("yard.txt", "#..#..#\n#.....#\n")
	p.chord(control.KeyZ)
	redo := control.Keystroke{Position: control.KeyZ, Ctrl: true, Shift: true}
	p.send(control.Input{Kind: control.KeyPressed, Key: redo})
	if e.CanRedo() {
		t.Error("the wall was not drawn again")
	}
}

func TestTheShortcutsThatTheMenuNamesWorkInIt(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("Escape")
	p.choose("Apples")
	p.wantMaze("yard.txt", "apples: 11")
	p.chord(control.KeyZ)
	p.wantMaze("yard.txt", "apples: 10")
	p.chord(control.KeyY)
	p.chord(control.KeyC)
	p.clipboard = strings.Replace(p.clipboard, "apples: 11", "apples: 3", 1)
	p.press("Escape")
	p.paste()
	p.wantMaze("yard.txt", "apples: 3")
}

func TestADrawingOfOneRowCanBeMadeTaller(t *testing.T) {
	p, _ := editorOn(t, "##########\n")
	p.press("Escape")
	p.choose("Height")
	p.wantMaze("yard.txt", "size: 10x5")
}

func TestTheMirrorSaysHowItIsSet(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("5")
	p.sees("Mirror: Left and right")
	p.press("Left", "Left", "Space")
	p.wantMaze("yard.txt", "##...##")
}

func TestClearingATryOfACampaignMazeOpensNothing(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.openPicker()
	p.press("E", "Enter")
	p.clearMaze()
	p.sees("Maze cleared!", "Back to the editor")
	p.quit()
	if saved := p.savedScores(); saved.ClearedMazeCount() > 0 || len(saved.Overview()) > 0 {
		t.Errorf("saved %+v", saved)
	}
}

func TestClassicFitsAWindowThatWasResizedDuringATry(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("Enter")
	p.resize(840, 420)
	p.press("Escape", "Escape")
	p.choose("Close the editor")
	if m := p.board(); m.Columns != 20 || m.Rows != 10 {
		t.Errorf("Classic is %dx%d", m.Columns, m.Rows)
	}
}
