package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"snake/tools/rig"
)

// ownMazes is the player's folder of mazes and puzzles, below the home folder.
const ownMazes = ".local/share/snake/mazes/"

// hedge is the colour of a wall in the editor.
var hedge = color.RGBA{0x25, 0x6b, 0x33, 255}

func TestDrawNamePlayAndKill(t *testing.T) {
	onEveryRenderer(t, func(t *testing.T, r renderer) {
		d := desktop(t)
		path := filepath.Join(d.Home, "new.txt")
		p := r.launch(d, "--edit", path)
		p.AwaitTitle("Editing new")
		before := rig.Count(p.Picture(), hedge)
		p.Run("xdotool", "mousemove", "--window", p.ID(), "300", "390", "mousedown", "1",
			"mousemove", "--window", p.ID(), "432", "390", "mouseup", "1")
		awaitFile(t, d, "new.txt", "..#####..")
		awaitColour(t, p, hedge, before+1000)

		openNamePrompt(p)
		p.Press("W", "a", "m", "Return", "Escape", "Return")
		p.AwaitTitle("Wam, Apples 0/10")
		p.Press("Escape")
		p.AwaitTitle("Editing Wam")
		awaitFile(t, d, "new.txt", "name: Wam")
		p.Kill()
		got := d.Run("DISPLAY=", snake, "--verify", path)
		if !strings.Contains(got, "name: Wam\nsize: 20x14\napples: 10\n") {
			t.Errorf("printed %q", got)
		}
	})
}

// openNamePrompt waits until the prompt has replaced the menu, because text that is typed earlier is not heard.
func openNamePrompt(p *rig.Program) {
	p.Press("Escape", "Down", "Return")
	p.AwaitTitle("Snake - Name")
}

func TestAPadAloneMakesAPuzzleAndPlaysIt(t *testing.T) {
	d := desktop(t)
	pad := d.NewPad()
	p := d.Launch(append(pad.AtStart(), snake, "--home")...)
	p.AwaitTitle("Home")
	pad.Press(rig.Up, rig.Right, rig.Right, rig.A)
	p.AwaitTitle("Make your own")
	pad.Press(rig.Right, rig.A)
	p.AwaitTitle("Editing My puzzle")
	pad.Press(rig.Start, rig.Down, rig.Left, rig.B, rig.A) // the last tool places boulders
	awaitFile(t, d, ownMazes+"my-puzzle-1.txt", "#...o...#")
	pad.Press(rig.Start, rig.Up, rig.Right, rig.A) // Close the editor
	p.AwaitTitle("Make your own")
	pad.Press(rig.A)
	p.AwaitTitle("Snake - My puzzle")
	got := d.Run("DISPLAY=", snake, "--verify", filepath.Join(d.Home, ownMazes, "my-puzzle-1.txt"))
	if !strings.Contains(got, "par: 8\n") {
		t.Errorf("printed %q", got)
	}
}

func TestAFingerAloneDrawsAndLeavesTheEditor(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t, 800, 480)
	screen := d.NewTouchScreen()
	p := d.Launch(append(screen.Env, snake, "--fullscreen", "--edit", filepath.Join(d.Home, "new.txt"))...)
	p.AwaitSize(800, 480)
	screen.Swipe(image.Pt(350, 230), image.Pt(500, 230))
	awaitFile(t, d, "new.txt", "..####")
	screen.Tap(image.Pt(60, 45))
	p.AwaitTitle("Home")
}
