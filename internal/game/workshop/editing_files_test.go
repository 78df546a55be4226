package workshop_test

import (
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func wantMazeCount(p *gametest.Player, want int) {
	p.T.Helper()
	if texts := gametest.MazeTexts(p); len(texts) != want {
		p.T.Fatalf("want %d files, got %q", want, texts)
	}
}

func TestLeavingInMidStrokeLosesNothing(t *testing.T) {
	for name, leave := range map[string]func(*gametest.Player){
		"Ctrl+Q":         func(p *gametest.Player) { chord(p, control.KeyQ) },
		"closing":        (*gametest.Player).CloseWindow,
		"a dropped maze": func(p *gametest.Player) { p.DropText(gametest.PastedYard) },
	} {
		t.Run(name, func(t *testing.T) {
			p, e := gametest.EditorOn(t, gametest.Yard)
			p.Send(control.Input{Kind: control.Pressed, At: gametest.PixelOf(e, world.Cell{X: 5, Y: 4})})
			leave(p)
			gametest.WantMaze(p, "yard.txt", "#....##")
		})
	}
}

func TestWhatTheEditorCannotHoldOrDidNotSeeIsKept(t *testing.T) {
	odd := strings.Replace(gametest.Yard, "S...", "S.Q.", 1)
	p, _ := gametest.EditorOn(t, odd)
	p.Sees("Line 4, column 5", "A change mends the file")
	p.Press("Space", "Space")
	p.DoesNotSee("Line 4")
	gametest.WantMaze(p, "yard.txt.kept-1", odd)
	p.Computer.WriteMaze(t, "yard.txt", "; edited meanwhile\n"+gametest.Yard)
	p.Press("Space")
	gametest.WantMaze(p, "yard.txt.kept-2", "; edited meanwhile")
}

func TestSavingSparesAFileWithASimilarName(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Computer.WriteMaze(t, "yard.txt.new", "mine")
	p.Press("Space")
	gametest.WantMaze(p.Relaunch(), "yard.txt.new", "mine")
}

func TestTwoWindowsGiveANewMazeDifferentFiles(t *testing.T) {
	first := gametest.NewPlayer(t, match.Classic)
	second := first.Computer.Launch(t, match.Classic)
	first.FromHome("Make your own")
	second.FromHome("Make your own")
	first.Press("Enter")
	second.Press("Enter")
	first.Press("Space")
	second.Press("Space", "Right")
	gametest.WantMaze(first, "my-maze-1.txt", "..#..")
	gametest.WantMaze(second, "my-maze-2.txt", "name: My maze 2", "..##..")
}

func TestTheEditorTellsTrulyWhetherTheDrawingIsSaved(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	gametest.FillDisk(p)
	gametest.ReachScore(p, 1) // which uses up the warning
	p.FromHome("Make your own")
	p.Press("Enter")
	p.Sees("Nothing to save yet")
	p.HoldsResults = true
	p.Press("Space", "Space")
	p.Sees("Saving")
	p.DeliverResults()
	gametest.FinishSaving(p)
	p.Sees("Not saved")

	p.Press("Escape")
	p.Sees("Not saved yet: ")
	p.Choose("Close the editor")
	p.Sees("My maze", "Not saved yet")
	p.Press("E")
	p.Sees("Not saved", "The bot")
	p.CloseWindow()
	p.Sees("If you quit now", "my-maze-1.txt")
	p.Press("Escape")

	gametest.FreeDisk(p)
	gametest.FinishSaving(p)
	p.Sees("|Saved|")
	gametest.WantMaze(p, "my-maze-1.txt", "..#..")
	p.Send(control.Input{Kind: control.Pressed, At: gametest.PixelOf(gametest.OpenEditor(p), world.Cell{X: 5, Y: 4})})
	p.Sees("Saving")
}

func TestWhatIsNotPlainlyADrawingIsNotPasted(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	for _, text := range []string{"", "hello", "12345", "25.12.26", "...", "#1", strings.Repeat("#.", 5<<20)} {
		p.Clipboard = text
		p.Paste()
		p.Sees("Not pasted")
		p.Press("Escape")
	}
	if texts := gametest.MazeTexts(p); len(texts) != 1 || texts[0] != gametest.Yard {
		t.Errorf("the folder holds %q", texts)
	}
}

func TestAPasteOverRealWorkLeavesOneCopy(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Clipboard = gametest.PastedYard
	p.Paste()
	p.Sees("kept as a copy")
	p.Paste()
	chord(p, control.KeyZ)
	gametest.WantMaze(p, "yard.txt", "; mine")
	p.Paste()
	p = p.KillAndRelaunch()
	gametest.WantMaze(p, "yard.txt", "name: Gift")
	gametest.WantMaze(p, "yard-copy-1.txt", "; mine", "#.S...#")
	wantMazeCount(p, 2)
}

func TestAPasteOverAnEmptyDrawingLeavesNoCopy(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Make your own")
	p.Press("Enter")
	p.Clipboard = gametest.PastedYard
	p.Paste()
	gametest.WantMaze(p, "my-maze-1.txt", "name: Gift")
	wantMazeCount(p, 1)
}

func TestThePathIsShownOnlyWhenAskedFor(t *testing.T) {
	p, _ := gametest.EditorOn(t, gametest.Yard)
	p.Press("Escape")
	p.DoesNotSee("yard.txt")
	p.Choose("Where is the file?")
	unwrapped := strings.ReplaceAll(p.Text(), "|", "")
	if !strings.Contains(unwrapped, filepath.Join(p.Computer.Dirs.Mazes(), "yard.txt")) {
		t.Errorf("got %q", p.Text())
	}
}
