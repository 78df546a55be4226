package workshop

import (
	"image"

	"snake/internal/game/editor"
	"snake/internal/view/garden"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func (e *Editor) toolName(tool editor.Tool) string {
	return [...]string{
		editor.Walls:   e.ui.T("Walls"),
		editor.Eraser:  e.ui.T("Eraser"),
		editor.Portals: e.ui.T("Portals"),
		editor.Start:   e.ui.T("The start"),
	}[tool]
}

// buttons is the tool bar, and an arrow on each side where some of the maze is out of view.
func (e *Editor) buttons() (buttons widget.Buttons) {
	ui := e.ui
	add := func(name string, icon garden.Icon, enabled, selected bool, press func()) {
		picture := ui.Looks.Art.Icon(icon, enabled)
		buttons = append(buttons, widget.Button{Icon: picture, Selected: selected, Tooltip: name, Press: press})
	}
	toolIcons := [...]garden.Icon{garden.WallIcon, garden.EraserIcon, garden.PortalIcon, garden.StartIcon}
	for _, tool := range e.Tools()[:len(toolIcons)] {
		add(e.toolName(tool), toolIcons[tool], true, tool == e.Tool, func() { e.choose(tool) })
	}
	mirrorIcons := [...]garden.Icon{garden.NoMirrorIcon, garden.LeftRightIcon, garden.TopBottomIcon, garden.FourWaysIcon}
	add(ui.T("Mirror"), mirrorIcons[e.Mirror], true, false, func() { e.changeMirror(1) })
	add(ui.T("Undo"), garden.UndoIcon, e.CanUndo(), false, e.Undo)
	add(ui.T("Redo"), garden.RedoIcon, e.CanRedo(), false, e.Redo)
	add(ui.T("Play"), garden.PlayIcon, e.Report().Level != nil, false, e.testPlay)
	add(ui.T("Name, size and more"), garden.MenuIcon, true, false, e.openMenu)

	l := e.Layout()
	for i := range buttons {
		buttons[i].Rect = l.Button(i, len(buttons))
	}
	for i, dir := range world.Dirs() {
		if e.canPan(l, dir) {
			pan := func() { e.corner = l.Panned(dir) }
			buttons = append(buttons, widget.Button{Rect: l.Margin(dir), Label: string([]rune("▲►▼◄")[i]), Press: pan})
		}
	}
	return buttons
}

// canPan reports whether some of the drawing lies out of view on a side.
func (e *Editor) canPan(l editor.Layout, d world.Dir) bool {
	beyond := l.Cells.Add(image.Point(world.Cell{}.Toward(d)))
	return beyond.In(image.Rect(0, 0, e.Draft().Columns, e.Draft().Rows))
}
