package daily

import (
	"image"
	"strconv"
	"time"

	"snake/internal/control"
	"snake/internal/game/devices"
	"snake/internal/game/looks"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
	"snake/internal/view/widget"
)

// Draw shows the month and the selected day, in the colours of today's ground.
func (k *Calendar) Draw(c *scene.Canvas, covered bool) {
	ui := k.ui
	c.Begin(ui.View, garden.GroundTheme(ui.Looks.Theme(), looks.DailyGround(k.today)))
	l := layOutCalendar(ui.View)
	k.drawHeading(c, l)
	k.drawMonth(c, l)
	k.drawCard(c, l)
	for _, button := range k.buttons(l) {
		if button.Rect == l.play && !k.onCode {
			l.drawMainButton(c, button)
		} else {
			l.drawButton(c, button, 19)
		}
	}
	if !covered {
		l.drawFooter(c, k.hints())
	}
}

func (k *Calendar) buttons(l calendarLayout) widget.Buttons {
	ui := k.ui
	buttons := widget.Buttons{
		{Rect: l.back, Label: "◄", Press: ui.Nav.Back},
		{Rect: l.play, Label: ui.T("Play"), Press: k.play},
		{Rect: l.code, Label: ui.T("Enter a code"), Selected: k.onCode, Press: k.enterCode},
		{Rect: l.earlier, Label: "«", Press: func() { k.moveByMonths(-1) }},
	}
	if k.selected.Before(firstOfMonth(k.today)) {
		buttons = append(buttons, widget.Button{Rect: l.later, Label: "»", Press: func() { k.moveByMonths(1) }})
	}
	return buttons
}

func (k *Calendar) hints() string {
	ui := k.ui
	d := ui.Devices
	if d.Pointing {
		return ""
	}
	return devices.Footer(d.Hint(control.Confirm, ui.C("hint", "choose")), d.Hint(control.Back, ui.C("hint", "back")))
}

func (k *Calendar) drawHeading(c *scene.Canvas, l calendarLayout) {
	title := l.heading
	if streak := k.daily.Records.Streak(k.today); streak > 0 {
		text := k.ui.Streak(streak)
		size := l.textSize(17)
		place := scene.CutRight(&title, min(title.Dx()/2, c.Font().Width(text, size)+2*size))
		place = scene.Centred(place, place.Dx(), min(place.Dy(), 2*size))
		c.Put(place, scene.Style{Radius: place.Dy() / 2, Fill: c.Theme().Surface})
		widget.Line(c, place, text, size, c.Theme().Accent)
	}
	leftLine(c, title, k.Title(), l.textSize(28), c.Theme().Text)
}

func (k *Calendar) drawMonth(c *scene.Canvas, l calendarLayout) {
	widget.Line(c, l.monthName, k.ui.MonthAndYear(k.selected), l.textSize(20), c.Theme().Text)
	for column := range daysInWeek {
		weekday := (time.Monday + time.Weekday(column)) % daysInWeek
		place := scene.GridCell(l.weekdays, image.Pt(daysInWeek, 1), image.Pt(column, 0))
		widget.Line(c, place, k.ui.Weekday(weekday), l.textSize(13), c.Theme().Quiet)
	}
	for _, day := range k.daily.Records.Month(k.selected.Year(), k.selected.Month()) {
		k.drawDay(c, l, day)
	}
}

// drawDay draws a day's number and its medal. A bar at the bottom marks a day that counts for a streak.
func (k *Calendar) drawDay(c *scene.Canvas, l calendarLayout, day scores.Day) {
	colours := c.Theme()
	cell := l.cell(day.Date).Inset(l.px(1.5))
	number := strconv.Itoa(day.Date.Day())
	if day.Date.After(k.today) {
		widget.Line(c, cell, number, l.textSize(14), colours.Quiet)
		return
	}

	plate := scene.Style{Radius: l.px(6), Fill: colours.Surface}
	switch {
	case day.Date.Equal(k.selected) && !k.onCode:
		plate.Border = max(2, l.px(3))
		plate.Edge = colours.Accent
	case day.Date.Equal(k.today):
		plate.Border = l.px(1.5)
		plate.Edge = colours.Text
	}
	c.Put(cell, plate)

	inside := cell.Inset(max(2, l.px(3)))
	if day.Played {
		bar := scene.RectAt(inside.Min.X, inside.Max.Y-l.px(4), inside.Dx(), l.px(3))
		c.Put(scene.Centred(bar, bar.Dx()*2/3, bar.Dy()), scene.Style{Radius: bar.Dy() / 2, Fill: colours.Accent})
	}
	if day.Medal == trial.NoMedal {
		widget.Line(c, inside, number, l.textSize(17), colours.Text)
		return
	}
	scene.CutBottom(&inside, l.px(4))
	size := l.textSize(13)
	var label image.Rectangle
	if inside.Dx() > inside.Dy() {
		label = scene.CutLeft(&inside, inside.Dx()*2/5)
	} else {
		label = scene.CutTop(&inside, size*5/4)
	}
	widget.Line(c, label, number, size, colours.Text)
	side := min(inside.Dx(), inside.Dy())
	k.ui.Looks.Medal(day.Medal)(c, scene.Centred(inside, side, side))
}
