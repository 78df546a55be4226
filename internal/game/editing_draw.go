package game

import (
	"image/color"
	"strings"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/theme"
	"snake/internal/view/widget"
	"snake/internal/world"
)

func (s *shared) toolName(tool editor.Tool) string {
	return [...]string{editor.Walls: s.T("Walls"), editor.Eraser: s.T("Eraser"), editor.Portals: s.T("Portals"), editor.Start: s.T("The start")}[tool]
}

func (s *shared) mirrorName(mirror editor.Mirror) string {
	return [...]string{
		editor.NoMirror: s.T("Off"), editor.LeftRight: s.T("Left and right"), editor.TopBottom: s.T("Top and bottom"), editor.FourWays: s.T("Four ways"),
	}[mirror]
}

func (e *editing) buttons() (buttons []button) {
	add := func(name string, icon garden.Icon, enabled, selected bool, press func()) {
		buttons = append(buttons, button{widget.Button{Icon: e.art.Icon(icon, enabled), Selected: selected}, name, press})
	}
	toolIcons := [...]garden.Icon{garden.WallIcon, garden.EraserIcon, garden.PortalIcon, garden.StartIcon}
	for _, tool := range editor.Tools() {
		add(e.toolName(tool), toolIcons[tool], true, tool == e.Tool, func() { e.choose(tool) })
	}
	mirrorIcons := [...]garden.Icon{garden.NoMirrorIcon, garden.LeftRightIcon, garden.TopBottomIcon, garden.FourWaysIcon}
	add(e.T("Mirror"), mirrorIcons[e.Mirror], true, false, func() { e.changeMirror(1) })
	add(e.T("Undo"), garden.UndoIcon, e.CanUndo(), false, e.Undo)
	add(e.T("Redo"), garden.RedoIcon, e.CanRedo(), false, e.Redo)
	add(e.T("Play"), garden.PlayIcon, e.Report().Level != nil, false, e.rehearse)
	add(e.T("Name, size and more"), garden.MenuIcon, true, false, e.openMenu)

	l := e.layout()
	for i := range buttons {
		buttons[i].Rect = l.Button(i, len(buttons))
	}
	for i, d := range world.Dirs() {
		if e.canPan(l, d) {
			arrow := widget.Button{Rect: l.Margin(d), Label: string([]rune("▲►▼◄")[i])}
			buttons = append(buttons, button{Button: arrow, press: func() { e.corner = l.Panned(d) }})
		}
	}
	return buttons
}

func (e *editing) title() string { return e.F("Editing %s", e.Draft().Name) }

func (e *editing) drawSheet(c *scene.Canvas) {
	l, plot := e.layout(), garden.Plot{Draft: e.Draft(), Report: e.Report(), Pressed: e.Drawing()}
	plot.Cells, plot.Area, plot.Cursors = l.Cells, l.Area, []world.Cell{e.Cursor}
	if e.Tool == editor.Walls || e.Tool == editor.Eraser {
		plot.Cursors = e.Images(e.Cursor)
	}
	e.art.Plot(c, plot)
	drawButtons(c, e.buttons())
	status, ink := e.status(c.Theme())
	widget.Line(c, l.Status, status, e.view.Px(17), ink)
}

func (e *editing) draw(c *scene.Canvas) {
	hints := e.hovered
	if hints == "" && !e.devices.touchOnly() {
		hints = strings.Join(e.hints(), "    ")
	}
	widget.Line(c, e.layout().Hints, hints, e.view.Px(14), c.Theme().Quiet)
}

func (e *editing) hints() []string {
	if e.devices.pad != 0 {
		return []string{e.T("A: pen down or up"), e.T("LB and RB: tools"), e.T("Y: play"), e.T("Start: more")}
	}
	return []string{e.F("%s: pen down or up", e.devices.keyName(control.Pause)), e.T("1 to 5: tools"), e.T("Enter: play"), e.T("Esc: more")}
}

// status is the fault under the cursor, or the first, or else the bot's verdict.
func (e *editing) status(theme *theme.Theme) (string, color.RGBA) {
	report := e.Report()
	for _, fault := range report.Faults {
		if fault.OnCell && fault.Cell == e.Cursor {
			return e.faultText(fault), theme.Alert
		}
	}
	if report.Level == nil {
		return e.faultText(report.Faults[0]), theme.Alert
	}
	switch result, known := e.verdicts.of(report.Level); {
	case !known:
		return e.T("The bot is trying it…"), theme.Quiet
	case result.Cleared() == 0:
		return e.T("The bot could not clear this maze."), theme.Alert
	default:
		return e.N("The bot cleared it %d time out of %d.", "The bot cleared it %d times out of %d.", result.Cleared(), result.Games), theme.Accent
	}
}
