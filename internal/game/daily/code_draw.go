package daily

import (
	"image"
	"image/color"
	"strings"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// codeLayout is where the parts of a CodeEntry go.
type codeLayout struct {
	frame
	code, status, keypad image.Rectangle
}

func layOutCode(view scene.View) codeLayout {
	l := codeLayout{frame: layOutFrame(view)}
	rest := scene.Centred(l.body, min(l.body.Dx(), l.px(600)), min(l.body.Dy(), l.px(440)))
	l.code = scene.CutTop(&rest, l.px(54))
	l.status = scene.CutTop(&rest, l.px(50))
	l.keypad = rest
	return l
}

// place is the pixels of some cells of the keypad.
func (l codeLayout) place(cells image.Rectangle) image.Rectangle {
	size := image.Pt(keypadColumns, commandRow+1)
	last := cells.Max.Sub(image.Pt(1, 1))
	return scene.GridCell(l.keypad, size, cells.Min).Union(scene.GridCell(l.keypad, size, last))
}

// Draw shows the code so far, what is known of it, and the keypad.
func (e *CodeEntry) Draw(c *scene.Canvas, covered bool) {
	ui := e.ui
	c.Begin(ui.View, ui.Looks.ScreenTheme())
	l := layOutCode(ui.View)
	l.drawButton(c, widget.Button{Rect: l.back, Label: "◄"}, 19)
	leftLine(c, l.heading, e.Title(), l.textSize(28), c.Theme().Text)
	e.drawCode(c, l)
	e.drawStatus(c, l)

	keys := e.keys()
	for i, key := range keys {
		key.Rect = l.place(key.cells).Inset(l.px(2.5))
		isPlay := i == len(keys)-1
		switch {
		case isPlay && key.Selected && e.entry.Complete():
			l.drawMainButton(c, key.Button)
		case key.cells.Min.Y == commandRow:
			l.drawButton(c, key.Button, 19)
		default:
			l.drawButton(c, key.Button, 26)
		}
	}
	if !covered {
		l.drawFooter(c, e.hints())
	}
}

// drawCode draws a box for each character. The boxes change colour once the code is right or wrong.
func (e *CodeEntry) drawCode(c *scene.Canvas, l codeLayout) {
	const firstGroup = 5 // characters, before the dash
	entered := strings.ReplaceAll(e.entry.Text, "-", "")
	boxes := len(entered) + e.entry.Missing
	grid := image.Pt(boxes+1, 1)
	widget.Line(c, scene.GridCell(l.code, grid, image.Pt(firstGroup, 0)), "-", l.textSize(30), c.Theme().Quiet)
	for i := range boxes {
		column := i
		if i >= firstGroup {
			column++
		}
		box := scene.GridCell(l.code, grid, image.Pt(column, 0)).Inset(l.px(2))
		style := scene.Style{Radius: l.px(6), Fill: c.Theme().Surface, Border: l.px(2), Edge: e.boxColour(c)}
		if i == len(entered) && e.entry.Err == nil {
			style.Edge = c.Theme().Text
		}
		c.Put(box, style)
		if i < len(entered) {
			widget.Line(c, box, entered[i:i+1], l.textSize(30), c.Theme().Text)
		}
	}
}

func (e *CodeEntry) boxColour(c *scene.Canvas) color.RGBA {
	switch {
	case e.entry.Err != nil:
		return c.Theme().Alert
	case e.entry.Complete():
		return c.Theme().Accent
	}
	return c.Theme().Outline
}

func (e *CodeEntry) drawStatus(c *scene.Canvas, l codeLayout) {
	ui := e.ui
	size := l.textSize(16)
	area := l.status.Inset(l.px(2))
	switch {
	case e.entry.Err != nil:
		widget.Line(c, area, explain(e.entry.Err, ui.Words), size, c.Theme().Alert)
	case e.entry.Complete():
		setup := e.entry.Setup
		widget.Line(c, scene.CutTop(&area, area.Dy()/2), ui.TwistsSummary(setup.Variant.Twists), size, c.Theme().Accent)
		widget.Line(c, area, e.daily.boardAndPace(setup), size, c.Theme().Text)
	case e.entry.Text == "":
		widget.Line(c, area, ui.T("A code is on a friend's result, and in their pause menu."), size, c.Theme().Quiet)
	default:
		left := ui.N("%d more character", "%d more characters", e.entry.Missing)
		widget.Line(c, area, left, size, c.Theme().Quiet)
	}
}

func (e *CodeEntry) hints() string {
	ui := e.ui
	d := ui.Devices
	if d.Pointing {
		return ""
	}
	back := ui.C("hint", "back")
	if e.backDeletes() {
		back = ui.C("hint", "delete")
	}
	return devices.Footer(d.Hint(control.Confirm, ui.C("hint", "choose")), d.Hint(control.Back, back))
}
