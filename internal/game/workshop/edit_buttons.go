package workshop

import (
	"image"
	"slices"

	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

// button is an icon for the pointer. Keys and pads have shortcuts and the menu instead.
type button struct {
	tooltip string
	face    kit.Node
	isLit   bool
	press   func()
}

func (b button) node() kit.Node {
	plate := kit.Raised
	if b.isLit {
		plate = kit.Lit
	}
	return kit.Named(b.tooltip, kit.Tap(kit.Panel(plate, b.face), b.press))
}

func nodesOf(buttons []button) (nodes []kit.Node) {
	for _, b := range buttons {
		nodes = append(nodes, b.node())
	}
	return nodes
}

func iconFace(icon scene.Picture) kit.Node { return kit.Icon(icon, 1.7) }

// tooltipAt tells what the button under a point does. It is empty if there is none.
func (e *Editor) tooltipAt(at image.Point) string {
	layout := e.Layout()
	for _, b := range slices.Concat([]button{e.backButton()}, e.headerButtons(), e.toolButtons()) {
		if at.In(layout.Area(b.tooltip)) {
			return b.tooltip
		}
	}
	return ""
}

func (e *Editor) backButton() button {
	return button{tooltip: e.ui.T("Close the editor"), face: kit.Note("◄"), press: e.close}
}

func (e *Editor) headerButtons() []button {
	ui := e.ui
	icon := func(icon garden.Icon, enabled bool) kit.Node { return iconFace(ui.Looks.Art.Icon(icon, enabled)) }
	return []button{
		{face: icon(garden.UndoIcon, e.CanUndo()), tooltip: ui.T("Undo"), press: e.Undo},
		{face: icon(garden.RedoIcon, e.CanRedo()), tooltip: ui.T("Redo"), press: e.Redo},
		{face: icon(garden.PlayIcon, len(e.Report().Faults) == 0), tooltip: ui.T("Play"), press: e.testPlay},
		{face: icon(garden.MenuIcon, true), tooltip: ui.T("Name, size and more"), press: e.openMenu},
	}
}

// toolButtons has a button for each tool, and in a maze one for the mirror.
func (e *Editor) toolButtons() (buttons []button) {
	for _, tool := range e.Tools() {
		buttons = append(buttons, button{
			face:    iconFace(e.toolIcon(tool)),
			isLit:   tool == e.Tool,
			tooltip: e.toolHelp(tool),
			press:   func() { e.chooseTool(tool) },
		})
	}
	if !e.CanMirror() {
		return buttons
	}
	icons := [...]garden.Icon{
		editor.NoMirror:  garden.NoMirrorIcon,
		editor.LeftRight: garden.LeftRightIcon,
		editor.TopBottom: garden.TopBottomIcon,
		editor.FourWays:  garden.FourWaysIcon,
	}
	return append(buttons, button{
		face:    iconFace(e.ui.Looks.Art.Icon(icons[e.Mirror], true)),
		isLit:   e.Mirror != editor.NoMirror,
		tooltip: e.mirrorHelp(),
		press:   func() { e.changeMirror(1) },
	})
}

func (e *Editor) toolIcon(tool editor.Tool) scene.Picture {
	art := e.ui.Looks.Art
	switch tool {
	case editor.Walls:
		return art.PieceIcon(maze.Wall)
	case editor.Eraser:
		return art.Icon(garden.EraserIcon, true)
	case editor.Portals:
		return art.Icon(garden.PortalIcon, true)
	case editor.Start:
		return art.Icon(garden.StartIcon, true)
	}
	return art.PieceIcon(tool.Tile())
}
