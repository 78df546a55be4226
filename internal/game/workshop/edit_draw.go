package workshop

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

// Title names the maze.
func (e *Editor) Title() string { return e.ui.F("Editing %s", e.Draft().Name) }

// Draw adds the maze, the buttons and the status line to the canvas.
func (e *Editor) Draw(c *scene.Canvas, covered bool) {
	ui := e.ui
	c.Begin(ui.View, ui.Looks.ScreenTheme())
	l := e.Layout()
	cursors := []world.Cell{e.Cursor}
	if e.Tool == editor.Walls || e.Tool == editor.Eraser {
		cursors = e.Reflections(e.Cursor)
	}
	ui.Looks.Art.Plot(c, garden.Plot{
		Draft: e.Draft(), Report: e.Report(), Cells: l.Cells, Area: l.Area, Cursors: cursors, Pressed: e.PenIsDown(),
	})
	e.buttons().Draw(c)
	status, ink := e.status(c.Theme())
	widget.Line(c, l.Status, status, ui.View.Px(17), ink)
	if covered {
		return
	}
	hints := e.tooltip
	if hints == "" && !ui.Devices.TouchOnly() {
		hints = strings.Join(e.hints(), "    ")
	}
	widget.Line(c, l.Hints, hints, ui.View.Px(14), c.Theme().Quiet)
}

func (e *Editor) hints() []string {
	if e.ui.Devices.Pad != 0 {
		return []string{e.ui.T("A: pen down or up"), e.ui.T("LB and RB: tools"), e.ui.T("Y: play"), e.ui.T("Start: more")}
	}
	return []string{e.ui.F("%s: pen down or up", e.ui.Devices.KeyName(control.Pause)), e.ui.T("1 to 5: tools"), e.ui.T("Enter: play"), e.ui.T("Esc: more")}
}

// status is the fault under the cursor, or the first, or else the bot's verdict.
func (e *Editor) status(colours *theme.Theme) (string, color.RGBA) {
	report := e.Report()
	for _, fault := range report.Faults {
		if fault.OnCell && fault.Cell == e.Cursor {
			return faultText(fault, e.ui.Words), colours.Alert
		}
	}
	if len(report.Faults) > 0 {
		return faultText(report.Faults[0], e.ui.Words), colours.Alert
	}
	if report.Level == nil {
		return "", colours.Quiet
	}
	result, known := e.trials.Result(report.Level)
	switch {
	case !known:
		return e.ui.T("The bot is trying it…"), colours.Quiet
	case result.Cleared() == 0:
		return e.ui.T("The bot could not clear this maze."), colours.Alert
	default:
		return e.ui.N("The bot cleared it %d time out of %d.", "The bot cleared it %d times out of %d.", result.Cleared(), result.Games), colours.Accent
	}
}
