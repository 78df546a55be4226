package workshop

import (
	"strconv"

	"snake/internal/control"
	"snake/internal/game/editor"
)

func (e *Editor) toolName(tool editor.Tool) string {
	ui := e.ui
	return [...]string{
		editor.Walls:     ui.C("tool", "Walls"),
		editor.Eraser:    ui.C("tool", "Eraser"),
		editor.Portals:   ui.C("tool", "Portals"),
		editor.Start:     ui.C("tool", "The start"),
		editor.Burrow:    ui.C("tool", "The burrow"),
		editor.Apples:    ui.C("tool", "Apples"),
		editor.FlipFruit: ui.C("tool", "Flip fruit"),
		editor.Keys:      ui.C("tool", "Keys"),
		editor.Locks:     ui.C("tool", "Locks"),
		editor.Boulders:  ui.C("tool", "Boulders"),
	}[tool]
}

// toolHelp names a tool, and tells what it is for.
func (e *Editor) toolHelp(tool editor.Tool) string {
	ui := e.ui
	// Translators: each of these follows the name of a tool and a colon.
	purpose := [...]string{
		editor.Walls:     ui.T("draw them, or begin on a wall to erase"),
		editor.Eraser:    ui.T("it turns cells back into floor"),
		editor.Portals:   ui.T("place one end, and then the other"),
		editor.Start:     ui.T("where the snake begins"),
		editor.Burrow:    ui.T("the goal, once all the fruit is eaten"),
		editor.Apples:    ui.T("each makes the snake longer"),
		editor.FlipFruit: ui.T("it swaps the head and the tail"),
		editor.Keys:      ui.T("the last one opens every lock"),
		editor.Locks:     ui.T("they are shut while any key is left"),
		editor.Boulders:  ui.T("the snake can push them"),
	}[tool]
	return ui.Devices.HintFor(e.toolName(tool), purpose)
}

func (e *Editor) mirrorName() string {
	return [...]string{
		editor.NoMirror:  e.ui.T("Off"),
		editor.LeftRight: e.ui.T("Left and right"),
		editor.TopBottom: e.ui.T("Top and bottom"),
		editor.FourWays:  e.ui.T("Four ways"),
	}[e.Mirror]
}

func (e *Editor) mirrorHelp() string { return e.ui.Devices.HintFor(e.ui.T("Mirror"), e.mirrorName()) }

// help explains the dots on a maze, or else the tool in hand.
func (e *Editor) help() string {
	if len(e.Report().Fruit) > 0 {
		return e.ui.T("The dots show where apples can appear.")
	}
	return e.toolHelp(e.Tool)
}

// hints tells how to draw with the device in the player's hands.
func (e *Editor) hints() []string {
	ui := e.ui
	d := ui.Devices
	if d.Pointing {
		return nil
	}
	penVerb := ui.C("hint", "place")
	switch {
	case e.PenIsDown():
		penVerb = ui.C("hint", "pen up")
	case e.Tool == editor.Walls, e.Tool == editor.Eraser:
		penVerb = ui.C("hint", "pen down")
	}
	pen, play := e.penAndPlay()
	return []string{
		d.Hint(pen, penVerb),
		d.Hint(control.Menu, ui.C("hint", "more")),
		d.HintFor(e.toolKeys(), ui.C("hint", "tools")),
		d.Hint(play, ui.C("hint", "play")),
	}
}

// toolKeys names the keys or the buttons that choose a tool. It is empty for a plain joystick, which may have too
// few buttons. Its player finds the tools in the menu.
func (e *Editor) toolKeys() string {
	d := e.ui.Devices
	switch {
	case d.Pad == 0:
		return "1–" + strconv.Itoa(len(e.toolButtons())%10)
	case d.HasPlainJoystick():
		return ""
	}
	return d.Name(control.StepBack) + "/" + d.Name(control.StepOn)
}
