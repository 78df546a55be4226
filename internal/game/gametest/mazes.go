package gametest

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/workshop"
	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/world"
)

// PastedYard is a small maze, as a friend would send it.
const PastedYard = "name: Gift\n######\n#S...#\n#....#\n#....#\n#....#\n######\n"

// MazeTexts is the text of each file in the player's folder of mazes, without the hidden ones.
func MazeTexts(p *Player) (texts []string) {
	p.Store.Flush()
	files, _ := os.ReadDir(p.Computer.Dirs.Mazes()) // there is no folder before the first maze
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), ".") {
			texts = append(texts, MazeFile(p, file.Name()))
		}
	}
	return texts
}

// EditorOn starts the editor on yard.txt, which holds a text.
func EditorOn(t *testing.T, text string) (*Player, *workshop.Editor) {
	t.Helper()
	h := NewComputer(t)
	file, err := editor.ReadFile(h.WriteMaze(t, "yard.txt", text), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	p := h.Launch(t, match.Classic, func(c *game.Config) { c.Start = route.Edit{File: file} })
	p.Settle()
	return p, p.Top().(*workshop.Editor)
}

// MazeFile is the text of a file in the player's folder, or empty if there is none.
func MazeFile(p *Player, name string) string {
	p.Store.Flush()
	data, _ := os.ReadFile(filepath.Join(p.Computer.Dirs.Mazes(), name))
	return string(data)
}

// WantMaze ends the test unless a file in the player's folder has each part.
func WantMaze(p *Player, name string, parts ...string) {
	p.T.Helper()
	for _, part := range parts {
		if !strings.Contains(MazeFile(p, name), part) {
			p.T.Fatalf("want %q in\n%s", part, MazeFile(p, name))
		}
	}
}

// OpenEditor is the editor that is in view, or nil.
func OpenEditor(p *Player) *workshop.Editor {
	e, _ := p.Background().(*workshop.Editor)
	return e
}

// PixelOf is the middle of a cell of the drawing.
func PixelOf(e *workshop.Editor, c world.Cell) image.Point {
	l := e.Board()
	side := l.Area.Dx() / l.Cells.Dx()
	return l.Area.Min.Add(image.Point(c).Sub(l.Cells.Min).Mul(side)).Add(image.Pt(side/2, side/2))
}

// Ring is a maze that is cleared by going straight on.
func Ring(t *testing.T, name, apples string) *maze.Level {
	t.Helper()
	wall := strings.Repeat("#", 20) + "\n"
	level, err := maze.Parse([]byte("apples: "+apples+"\n"+wall+wall+"S"+strings.Repeat(".", 19)+"\n"+wall+wall), name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// Yard is a small maze, with a player's comment.
const Yard = "; mine\n#######\n#.....#\n#.S...#\n#.....#\n#.....#\n#######\n"

// WriteMaze puts a file in the player's folder.
func (pc *Computer) WriteMaze(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(pc.Dirs.Mazes(), name)
	if err := errors.Join(os.MkdirAll(pc.Dirs.Mazes(), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

// OpenPicker goes to the mazes by way of Home.
func OpenPicker(p *Player) {
	p.T.Helper()
	p.FromHome("Mazes")
}

// ClearMaze lets the bot steer.
func ClearMaze(p *Player) {
	keys := map[world.Dir]control.Action{
		world.North: control.Up, world.East: control.Right, world.South: control.Down, world.West: control.Left,
	}
	mazer := bot.NewMazeRunner(p.Board().Level.Rules())
	for p.UI.Nav.Game().Phase != screen.Ended {
		before := p.Board().Steps()
		if action, ok := keys[mazer.Turn(p.Board().World, 0)]; ok {
			p.PressPad(1, action)
		}
		if p.Board().Steps() == before {
			p.Run(1)
		}
	}
}

// CampaignMaze is the setup of one of the game's own mazes. The first is 1.
func CampaignMaze(number int) match.Setup {
	return match.Setup{Mode: match.Maze, Level: maze.Levels()[number-1]}
}

// TapSecondButton touches the button on a picker's card.
func (p *Player) TapSecondButton(label string) {
	p.T.Helper()
	p.Stroke(image.Pt(1, 1)) // The buttons appear once a finger is in use.
	layout := p.Layout()
	card := layout.Controls[ControlIndex(layout, label)].Rect
	for _, tap := range layout.Taps {
		if middle := tap.Rect.Min.Add(tap.Rect.Max).Div(2); middle.In(card) {
			p.Stroke(middle)
			return
		}
	}
	p.T.Fatalf("%q has no button", label)
}
