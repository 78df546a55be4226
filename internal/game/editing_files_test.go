package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/world"
)

const pastedYard = "name: Gift\n######\n#S...#\n#....#\n#....#\n#....#\n######\n"

// mazeTexts is the text of each file in the player's folder of mazes, without the hidden ones.
func (p *player) mazeTexts() (texts []string) {
	p.store.Flush()
	files, _ := os.ReadDir(p.computer.dirs.Mazes()) // there is no folder before the first maze
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), ".") {
			texts = append(texts, p.mazeFile(file.Name()))
		}
	}
	return texts
}

func (p *player) wantMazeCount(want int) {
	p.t.Helper()
	if texts := p.mazeTexts(); len(texts) != want {
		p.t.Fatalf("want %d files, got %q", want, texts)
	}
}

func TestLeavingInMidStrokeLosesNothing(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"Ctrl+Q":         func(p *player) { p.chord(control.KeyQ) },
		"closing":        (*player).quit,
		"a dropped maze": func(p *player) { p.dropText(pastedYard) },
	} {
		t.Run(name, func(t *testing.T) {
			p, e := editorOn(t, yard)
			p.send(control.Input{Kind: control.Pressed, At: pixelOf(e, world.Cell{X: 5, Y: 4})})
			leave(p)
			p.wantMaze("yard.txt", "#....##")
		})
	}
}

func TestWhatTheEditorCannotHoldOrDidNotSeeIsKept(t *testing.T) {
	odd := strings.Replace(yard, "S...", "S.Q.", 1)
	p, _ := editorOn(t, odd)
	p.sees("Line 4, column 5", "A change mends the file")
	p.press("Space", "Space")
	p.doesNotSee("Line 4")
	p.wantMaze("yard.txt.kept-1", odd)
	p.computer.writeMaze(t, "yard.txt", "; edited meanwhile\n"+yard)
	p.press("Space")
	p.wantMaze("yard.txt.kept-2", "; edited meanwhile")
}

func TestSavingSparesAFileWithASimilarName(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.computer.writeMaze(t, "yard.txt.new", "mine")
	p.press("Space")
	p.relaunch().wantMaze("yard.txt.new", "mine")
}

func TestTwoWindowsGiveANewMazeDifferentFiles(t *testing.T) {
	first := newPlayer(t, match.Classic)
	second := first.computer.launch(t, match.Classic)
	first.fromHome("Make your own")
	second.fromHome("Make your own")
	first.press("Enter")
	second.press("Enter")
	first.press("Space")
	second.press("Space", "Right")
	first.wantMaze("my-maze-1.txt", "..#..")
	second.wantMaze("my-maze-2.txt", "name: My maze 2", "..##..")
}

func TestTheEditorTellsTrulyWhetherTheDrawingIsSaved(t *testing.T) {
	p := newPlayer(t, match.Walls)
	p.fillDisk()
	p.reachScore(1) // which uses up the warning
	p.fromHome("Make your own")
	p.press("Enter")
	p.sees("Nothing to save yet")
	p.holdsResults = true
	p.press("Space", "Space")
	p.sees("Saving")
	p.deliverResults()
	p.finishSaving()
	p.sees("Not saved")

	p.press("Escape")
	p.sees("Not saved yet: ")
	p.choose("Close the editor")
	p.sees("My maze", "Not saved yet")
	p.press("E")
	p.sees("Not saved", "The bot")
	p.quit()
	p.sees("If you quit now", "my-maze-1.txt")
	p.press("Escape")

	p.freeDisk()
	p.finishSaving()
	p.sees("|Saved|")
	p.wantMaze("my-maze-1.txt", "..#..")
	p.send(control.Input{Kind: control.Pressed, At: pixelOf(p.openEditor(), world.Cell{X: 5, Y: 4})})
	p.sees("Saving")
}

func TestWhatIsNotPlainlyADrawingIsNotPasted(t *testing.T) {
	p, _ := editorOn(t, yard)
	for _, text := range []string{"", "hello", "12345", "25.12.26", "...", "#1", strings.Repeat("#.", 5<<20)} {
		p.clipboard = text
		p.paste()
		p.sees("Not pasted")
		p.press("Escape")
	}
	if texts := p.mazeTexts(); len(texts) != 1 || texts[0] != yard {
		t.Errorf("the folder holds %q", texts)
	}
}

func TestAPasteOverRealWorkLeavesOneCopy(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.clipboard = pastedYard
	p.paste()
	p.sees("kept as a copy")
	p.paste()
	p.chord(control.KeyZ)
	p.wantMaze("yard.txt", "; mine")
	p.paste()
	p = p.killAndRelaunch()
	p.wantMaze("yard.txt", "name: Gift")
	p.wantMaze("yard-copy-1.txt", "; mine", "#.S...#")
	p.wantMazeCount(2)
}

func TestAPasteOverAnEmptyDrawingLeavesNoCopy(t *testing.T) {
	p := newPlayer(t, match.Classic)
	p.fromHome("Make your own")
	p.press("Enter")
	p.clipboard = pastedYard
	p.paste()
	p.wantMaze("my-maze-1.txt", "name: Gift")
	p.wantMazeCount(1)
}

func TestThePathIsShownOnlyWhenAskedFor(t *testing.T) {
	p, _ := editorOn(t, yard)
	p.press("Escape")
	p.doesNotSee("yard.txt")
	p.choose("Where is the file?")
	if got := p.panel().Rows[0].Label; got != filepath.Join(p.computer.dirs.Mazes(), "yard.txt") {
		t.Errorf("got %q", got)
	}
}
