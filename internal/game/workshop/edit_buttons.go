package workshop

import (
	"image"
	"slices"

	"snake/internal/game/editor"
	"snake/internal/modes/maze"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
	"snake/internal/world"
)

// buttons is all the buttons, in their places.
func (e *Editor) buttons() widget.Buttons {
	l := e.Layout()
	back := widget.Button{Rect: l.BackButton(), Label: "◄", Tooltip: e.ui.T("Close the editor"), Press: e.close}
	header := e.headerButtons()
	for i := range header {
		header[i].Rect = l.HeaderButton(i, len(header))
	}
	tools := e.toolButtons()
	for i := range tools {
		tools[i].Rect = l.Tools[i]
	}
	return slices.Concat(widget.Buttons{back}, header, tools, e.scrollButtons(l))
}

func (e *Editor) headerButtons() widget.Buttons {
	ui := e.ui
	icon := ui.Looks.Art.Icon
	return widget.Buttons{
		{Icon: icon(garden.UndoIcon, e.CanUndo()), Tooltip: ui.T("Undo"), Press: e.Undo},
		{Icon: icon(garden.RedoIcon, e.CanRedo()), Tooltip: ui.T("Redo"), Press: e.Redo},
		{Icon: icon(garden.PlayIcon, len(e.Report().Faults) == 0), Tooltip: ui.T("Play"), Press: e.testPlay},
		{Icon: icon(garden.MenuIcon, true), Tooltip: ui.T("Name, size and more"), Press: e.openMenu},
	}
}

// toolButtons has a button for each tool, and in a maze one for the mirror.
func (e *Editor) toolButtons() (buttons widget.Buttons) {
	for _, tool := range e.Tools() {
		buttons = append(buttons, widget.Button{
			Icon:     e.toolIcon(tool),
			Selected: tool == e.Tool,
			Tooltip:  e.toolHelp(tool),
			Press:    func() { e.chooseTool(tool) },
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
	return append(buttons, widget.Button{
		Icon:     e.ui.Looks.Art.Icon(icons[e.Mirror], true),
		Selected: e.Mirror != editor.NoMirror,
		Tooltip:  e.mirrorHelp(),
		Press:    func() { e.changeMirror(1) },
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

// scrollButtons has an arrow on each side where some of the drawing is out of view.
func (e *Editor) scrollButtons(l editor.Layout) (buttons widget.Buttons) {
	arrows := [...]string{world.North: "▲", world.East: "►", world.South: "▼", world.West: "◄"}
	whole := image.Rect(0, 0, e.Draft().Columns, e.Draft().Rows)
	for _, dir := range world.Dirs() {
		if l.Cells.Add(image.Point(world.Cell{}.Toward(dir))).In(whole) {
			scroll := func() { e.corner = l.Scrolled(dir) }
			buttons = append(buttons, widget.Button{Rect: l.Margin(dir), Label: arrows[dir], Press: scroll})
		}
	}
	return buttons
}
