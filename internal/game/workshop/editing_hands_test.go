package workshop_test

import (
	"testing"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/gametest"
	"snake/internal/modes/match"
	"snake/internal/world"
)

func TestAPadAloneDrawsNamesAndSizesANewMaze(t *testing.T) {
	p := gametest.NewPlayer(t, match.Classic)
	p.FromHome("Make your own")
	p.PressPad(1, control.Confirm)
	p.Sees("A: pen down", "LB/RB: tools", "Y: play", "Start: more")
	p.PressPad(1, control.Confirm, control.Right, control.Right, control.Confirm, control.Down)
	p.PressPad(1, control.StepOn, control.StepOn, control.Confirm)
	p.Sees("Portal 1 has no other end.")
	p.PressPad(1, control.Pause) // which cannot play it yet
	p.PressPad(1, control.Down, control.Down, control.Confirm, control.Menu)
	p.ChooseByPad(1, "Name")
	p.PressPad(1, control.Confirm, control.Right, control.Confirm, control.Menu)
	p.PressPad(1, control.Down, control.Left, control.Down, control.Right)
	gametest.WantMaze(p, "my-maze-1.txt", "name: Ab\n", "apples: 9\n", "size: 21x14\n", "...###...", "...1...")
	p.PressPad(1, control.Menu, control.Menu, control.Menu)
	if p.Top() != gametest.OpenEditor(p) {
		t.Fatalf("Start has closed the editor: %q", p.Text())
	}
	p.PressPad(1, control.Menu)
	p.ChooseByPad(1, "Close the editor")
	p.Sees("|Ab|", "A maze with 9 apples.")
}

func TestAJoystickWithThreeButtonsChangesTheToolAndPlays(t *testing.T) {
	p, e := gametest.EditorOn(t, gametest.Yard)
	p.Send(control.Input{Kind: control.PadFound, Pad: 1, PadType: control.PlainJoystick})
	button := func(number int) { p.Send(control.Input{Kind: control.PadPressed, Pad: 1, Button: number}) }
	button(3)
	p.PressPad(1, control.Down, control.Left)
	button(2)
	p.DoesNotSee("Button 5")
	button(1)
	gametest.WantMaze(p, "yard.txt", "#..S..#")
	button(3)
	button(1) // Play
	if e.Tool != editor.Start || p.GameIsCovered() {
		t.Errorf("got %q", p.Text())
	}
}

func TestAFingerAloneDrawsTriesNamesAndLeaves(t *testing.T) {
	p := gametest.NewPlayer(t, match.Walls)
	p.Press("Down") // a game that waits must not be offered in the try
	p.CloseWindow()
	p = p.Computer.Launch(t, match.Classic, gametest.OnATablet, gametest.OnHome)
	p.ResizeTo(800, 480)
	p.Tap("Make your own", "New maze")
	e := gametest.OpenEditor(p)
	tapIcon := func(tooltip string) { p.Stroke(middle(e.Layout().Area(tooltip))) }
	p.Stroke(gametest.PixelOf(e, world.Cell{X: 5, Y: 5}), gametest.PixelOf(e, world.Cell{X: 9, Y: 5}))
	tapIcon("Eraser: it turns cells back into floor")
	p.Sees("Eraser: ")
	p.Stroke(gametest.PixelOf(e, world.Cell{X: 7, Y: 5}))
	gametest.WantMaze(p, "my-maze-1.txt", ".##.##.")
	tapIcon("Undo")
	gametest.WantMaze(p, "my-maze-1.txt", ".#####.")

	tapIcon("Play")
	p.DoesNotSee("continue")
	p.Stroke(middle(gametest.CornerButton(p)))
	tapIcon("Name, size and more")
	p.DoesNotSee("Paste")
	p.Tap("Name", "z", "7", "Done", "Back to the drawing", "◄")
	p.Sees("|Z7|", "New maze")
}
