package workshop_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func chord(p *gametest.Player, key control.Key) {
	p.Send(control.Input{Kind: control.KeyPressed, Key: control.Keystroke{Position: key, Ctrl: true}})
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func TestDraggingDrawsAndErasesAndEachStrokeIsSaved(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Sees("The bot cleared it")
	if gametest.MazeFile(p, "yard.txt") != gametest.Yard {
		t.Error("opening it changed the file")
	}
	for _, stroke := range []struct {
		button control.Kind
		from   int
		want   string
	}{{control.Pressed, 2, "#.#####"}, {control.RightClicked, 4, "#.##..#"}} {
		p.Send(control.Input{Kind: stroke.button, At: gametest.PixelOf(e, world.Cell{X: stroke.from, Y: 4})})
		p.Send(control.Input{Kind: control.Pointed, At: gametest.PixelOf(e, world.Cell{X: 5, Y: 4})})
		p.Send(control.Input{Kind: control.Released})
		p.Send(control.Input{Kind: control.Pointed, At: gametest.PixelOf(e, world.Cell{X: 1, Y: 4})})
		gametest.WantMaze(p, "yard.txt", "; mine\n", stroke.want)
	}
	chord(p, control.KeyZ)
	gametest.WantMaze(p, "yard.txt", "#.#####")
	chord(p, control.KeyY)
	gametest.WantMaze(p, "yard.txt", "#.##..#")
	if gametest.MazeFile(p, "yard.txt.kept-1") != "" {
		t.Error("a copy was kept, though nothing was lost")
	}
}

func TestOneKeyPlaysAndOneComesBackAndNothingIsRecorded(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Press("Enter")
	p.Sees("0/10|yard", "Esc: ", " to the editor")
	p.Press("Right")
	p.Run(100)
	p.Sees("You hit the wall")
	p.Press("Enter", "Down", "Escape")
	if p.Top() != e || p.Pace() != 0 {
		t.Fatalf("got %q", p.Text())
	}
	p.CloseWindow()
	if saved := p.Disk().Replays(); len(saved) > 0 {
		t.Errorf("saved %v", saved)
	}
}

func TestALargeMazeScrolls(t *testing.T) {
	p, e := gametest.EditorOn(t, "S"+strings.Repeat(strings.Repeat(".", 100)+"\n", 100)[1:])
	if !image.Point(e.Cursor).In(e.Board().Cells) {
		t.Errorf("it opens on %v, without the cursor", e.Board().Cells)
	}
	for range 60 {
		p.Press("Right")
	}
	l := e.Board()
	if e.Cursor != (world.Cell{X: 99, Y: 50}) || !image.Point(e.Cursor).In(l.Cells) || l.Cells.Dx() > 50 {
		t.Fatalf("%v is not in %v", e.Cursor, l.Cells)
	}
	p.DoesNotSee("►")
	p.ClickAt(middle(e.Board().Margin(world.West)))
	p.Sees("►")
}

func TestAnErasingDragThatLeavesTheDrawingSparesTheOuterWall(t *testing.T) {
	p, e := gametest.EditorOn(t, strings.Replace(gametest.Yard, "#.S...#", "#.S.#.#", 1))
	p.Send(control.Input{Kind: control.RightClicked, At: gametest.PixelOf(e, world.Cell{X: 4, Y: 2})})
	backInside := gametest.PixelOf(e, world.Cell{X: 1, Y: 3})
	for _, at := range []image.Point{{900, 300}, {900, -50}, {-50, -50}, {-50, 400}, backInside} {
		p.Send(control.Input{Kind: control.Pointed, At: at})
	}
	p.Send(control.Input{Kind: control.Released})
	gametest.WantMaze(p, "yard.txt", strings.TrimPrefix(gametest.Yard, "; mine\n"))
}

func TestAWallThatIsDraggedOffTheDrawingReachesItsEdge(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	from := gametest.PixelOf(e, world.Cell{X: 3, Y: 4})
	p.Send(control.Input{Kind: control.Pressed, At: from})
	p.Send(control.Input{Kind: control.Pointed, At: image.Pt(900, from.Y)})
	p.Send(control.Input{Kind: control.Released})
	gametest.WantMaze(p, "yard.txt", "#..####")
}

func TestADragOutlastsEventsThatAreNotThePlayers(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Send(control.Input{Kind: control.Pressed, At: gametest.PixelOf(e, world.Cell{X: 3, Y: 4})})
	p.Send(control.Input{}) // as when the bot's verdict wakes the loop
	p.Send(control.Input{Kind: control.PadFound, Pad: 1})
	p.Send(control.Input{Kind: control.Pointed, At: gametest.PixelOf(e, world.Cell{X: 4, Y: 4})})
	p.Send(control.Input{Kind: control.Released})
	gametest.WantMaze(p, "yard.txt", "#..##.#")
}

func TestCtrlShiftZRedoesAndCtrlSDrawsNothing(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Press("Space")
	chord(p, control.KeyS)
	gametest.WantMaze(p, "yard.txt", "#..#..#\n#.....#\n")
	chord(p, control.KeyZ)
	redo := control.Keystroke{Position: control.KeyZ, Ctrl: true, Shift: true}
	p.Send(control.Input{Kind: control.KeyPressed, Key: redo})
	if e.CanRedo() {
		t.Error("the wall was not drawn again")
	}
}

func TestTheShortcutsThatTheMenuNamesWorkInIt(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Press("Escape")
	p.Choose("Apples")
	gametest.WantMaze(p, "yard.txt", "apples: 11")
	chord(p, control.KeyZ)
	gametest.WantMaze(p, "yard.txt", "apples: 10")
	chord(p, control.KeyY)
	chord(p, control.KeyC)
	p.Clipboard = strings.Replace(p.Clipboard, "apples: 11", "apples: 3", 1)
	p.Press("Escape")
	p.Paste()
	gametest.WantMaze(p, "yard.txt", "apples: 3")
}

func TestADrawingOfOneRowCanBeMadeTaller(t *testing.T) {
	p, _ := gametest.EditorOn(t, "##########\n")
	p.Press("Escape")
	p.Choose("Height")
	gametest.WantMaze(p, "yard.txt", "size: 10x5")
}

func TestTheMirrorSaysHowItIsSet(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Press("5")
	p.Sees("Mirror: Left and right")
	p.Press("Left", "Left", "Space")
	gametest.WantMaze(p, "yard.txt", "##...##")
}

func TestClearingATryOfACampaignMazeOpensNothing(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	gametest.OpenPicker(p)
	p.Press("E", "Enter")
	gametest.ClearMaze(p)
	p.Sees("Maze cleared!", "Back to the editor")
	p.CloseWindow()
	if saved := p.SavedScores(); saved.ClearedMazeCount() > 0 || len(saved.Bests()) > 0 {
		t.Errorf("saved %+v", saved)
	}
}

func TestTheDotsAreExplainedAndAButtonUnderTheMouseIsToo(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Sees("The dots show where apples can appear.")
	p.Send(control.Input{Kind: control.Pointed, At: middle(e.Layout().Area("Redo"))})
	p.Sees("|Redo")
}

func TestTheEditorDrawsInTheChosenLook(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	isGardenArt := func(s scene.Shape) bool { return s.Drawing != nil && s.Rect.Overlaps(e.Board().Area) }
	for _, look := range []settings.Look{settings.AutoLook, settings.Blocks, settings.Garden} {
		p.Settings.Look = look
		if inGarden := slices.ContainsFunc(p.Shapes(), isGardenArt); inGarden != (look != settings.Blocks) {
			t.Errorf("with the look %s, the garden is drawn: %v", look, inGarden)
		}
	}
}

func TestTheEditorFitsEveryWindow(t *testing.T) {
	sizes := []image.Point{{320, 240}, {480, 320}, {640, 480}, {700, 700}, {480, 800}, {1920, 1080}}
	for _, language := range []locale.Language{"en", "de", "ru"} {
		for _, drawing := range []string{gametest.Yard, gametest.SmallPuzzle} {
			p, e := gametest.EditorOn(t, drawing)
			p.UI.UseLanguage(language)
			for _, size := range sizes {
				p.ResizeTo(size.X, size.Y)
				p.Draw(p.Canvas)
				scenetest.WantLegible(t, p.Canvas, p.Canvas.Window())
				if e.Layout().Scrolls() || e.Board().Cells.Dx() != e.Draft().Columns {
					t.Errorf("in %s at %v, the page scrolls or shows only %v", language, size, e.Board().Cells)
				}
			}
		}
	}
}
