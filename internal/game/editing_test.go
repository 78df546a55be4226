package game

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func editorOn(t *testing.T, text string) (*player, *workshop.Editor) {
	t.Helper()
	h := newHome(t)
	file, err := editor.ReadFile(h.writeMaze(t, "yard.txt", text), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	p := h.launch(t, match.Classic, func(c *Config) { c.Edit = &file })
	p.settle()
	return p, p.screens.top().(*workshop.Editor)
}

func (p *player) mazeFile(name string) string {
	p.store.Flush()
	data, _ := os.ReadFile(filepath.Join(p.home.dirs.Mazes(), name))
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

func TestQuittingInMidStrokeLosesNothing(t *testing.T) {
	p, e := editorOn(t, yard)
	p.send(control.Input{Kind: control.Pressed, At: pixelOf(e, world.Cell{X: 5, Y: 4})})
	p.chord(control.KeyQ)
	p.wantMaze("yard.txt", "#....##")
}

func TestWhatTheEditorCannotHoldOrDidNotSeeIsKept(t *testing.T) {
	odd := strings.Replace(yard, "S...", "S.Q.", 1)
	p, _ := editorOn(t, odd)
	p.press("Space", "Space")
	p.wantMaze("yard.txt.kept-1", odd)
	p.home.writeMaze(t, "yard.txt", "; edited meanwhile\n"+yard)
	p.press("Space")
	p.wantMaze("yard.txt.kept-2", "; edited meanwhile")
}

func TestAPadAloneDrawsNamesAndSizesANewMaze(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.openPicker()
	p.pressPad(1, control.Up, control.Confirm)
	p.pressPad(1, control.Confirm, control.Right, control.Right, control.Confirm, control.Down)
	p.pressPad(1, control.StepOn, control.StepOn, control.Confirm)
	p.sees("Portal 1 has no other end.")
	p.pressPad(1, control.Pause) // which cannot play it yet
	p.pressPad(1, control.Down, control.Down, control.Confirm)
	p.pressPad(1, control.Menu, control.Down, control.Confirm, control.Confirm, control.Right, control.Confirm, control.Menu)
	p.pressPad(1, control.Down, control.Left, control.Down, control.Right)
	p.wantMaze("my-maze-1.txt", "name: Ab\n", "apples: 9\n", "size: 21x14\n", "...###...", "...1...")
	p.choose("Close the editor")
	p.sees("|Ab|", "my-maze-1.txt")
}

func TestTypingANameWorksNoBoundKey(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("Escape")
	p.choose("Name")
	for _, key := range []string{"M", "Space", "W", "X"} {
		p.press(key)
		p.send(control.Input{Kind: control.Typed, Text: strings.Replace(key, "Space", " é", 1)})
	}
	if !p.Status().Typing || p.Volume() == 0 {
		t.Errorf("status %+v, volume %d", p.Status(), p.Volume())
	}
	p.press("Backspace", "Enter")
	p.wantMaze("yard.txt", "name: M éW\n")
}

func TestOneKeyPlaysAndOneComesBackAndNothingIsRecorded(t *testing.T) {
	p, e := editorOn(t, yard)
	p.press("Enter")
	p.sees("0/10|yard", "Esc: back to the editor")
	p.press("Right")
	p.run(100)
	p.sees("You hit the wall.")
	p.press("Enter", "Down", "Escape")
	if p.screens.top() != e || p.Pace() != 0 {
		t.Fatalf("got %q", p.text())
	}
	p.quit()
	if saved := p.disk().Replays(); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
}

func TestACampaignLevelOpensAsACopyAndMazesPassAsText(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.openPicker()
	p.press("E")
	p.chord(control.KeyC)
	copied := p.clipboard
	p.clipboard = "hello"
	p.paste()
	p.sees("Not pasted")
	p.press("Escape")
	p.clipboard = yard
	p.paste()
	p.wantMaze("my-maze-1.txt", "#.S...#")
	p.chord(control.KeyZ)
	if !strings.Contains(copied, "name: Open field") || p.mazeFile("my-maze-1.txt") != copied {
		t.Errorf("copied\n%s", copied)
	}
}

func TestALargeMazeScrolls(t *testing.T) {
	p, e := editorOn(t, "S"+strings.Repeat(strings.Repeat(".", 100)+"\n", 100)[1:])
	for range 60 {
		p.press("Right")
	}
	if l := e.Layout(); e.Cursor != (world.Cell{X: 99, Y: 50}) || !image.Point(e.Cursor).In(l.Cells) || l.Cells.Dx() > 50 {
		t.Fatalf("%v is not in %v", e.Cursor, l.Cells)
	}
	p.doesNotSee("►")
	p.click("◄")
	p.sees("►")
}

func TestRandomInputBreaksNoSheet(t *testing.T) {
	p, random := newPlayer(t, match.Classic), rand.New(rand.NewPCG(1, 1))
	sizes := []image.Point{{1, 1}, {40, 900}, {900, 40}, {320, 240}, {700, 700}}
	keys := []string{"Up", "Down", "Left", "Right", "Enter", "Escape", "Space", "E", "3", "4", "5", "Backspace"}
	for i := range 2500 {
		if i%250 == 0 {
			p = p.relaunch()
			p.openPicker()
			p.press("E")
		}
		switch roll := random.IntN(50); {
		case roll == 0:
			size := sizes[random.IntN(len(sizes))]
			p.resize(size.X, size.Y)
		case roll < 20:
			kinds := []control.Kind{control.Pressed, control.RightClicked, control.Pointed, control.Released}
			p.send(control.Input{Kind: kinds[random.IntN(len(kinds))], At: image.Pt(random.IntN(p.ui.View.Pixels.X), random.IntN(p.ui.View.Pixels.Y))})
		default:
			p.press(keys[random.IntN(len(keys))])
		}
		if len(p.shapes()) == 0 && p.ui.View.Pixels.X >= 320 && p.ui.View.Pixels.Y >= 240 {
			t.Fatal("an empty window")
		}
	}
}
