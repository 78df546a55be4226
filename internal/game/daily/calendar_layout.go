package daily

import (
	"image"
	"time"

	"snake/internal/view/scene"
)

// calendarLayout is where the parts of the calendar go. The card of the selected
// day is beside the month in a wide window, and below it in any other.
type calendarLayout struct {
	frame

	earlier, monthName, later image.Rectangle
	weekdays, days            image.Rectangle

	card       image.Rectangle
	about      image.Rectangle // the part of the card that describes the game
	targets    image.Rectangle
	play, code image.Rectangle
}

func layOutCalendar(view scene.View) calendarLayout {
	l := calendarLayout{frame: layOutFrame(view)}
	gap := l.px(10)
	month := l.body
	if month.Dx() > month.Dy()*5/4 {
		l.card = scene.CutRight(&month, month.Dx()*47/100)
		scene.CutRight(&month, gap)
	} else {
		l.card = scene.CutBottom(&month, min(month.Dy()*45/100, l.px(300)))
		scene.CutBottom(&month, gap)
	}

	l.monthName = scene.CutTop(&month, min(month.Dy()/8, l.px(44)))
	l.earlier = scene.CutLeft(&l.monthName, month.Dx()/daysInWeek).Inset(l.px(1))
	l.later = scene.CutRight(&l.monthName, month.Dx()/daysInWeek).Inset(l.px(1))
	l.weekdays = scene.CutTop(&month, l.px(22))
	l.days = month
	l.layOutCard()
	return l
}

// layOutCard puts the targets and the buttons below the description, or beside it on a wide card.
func (l *calendarLayout) layOutCard() {
	gap := l.px(8)
	l.about = l.card.Inset(gap)
	actions := &l.about
	if l.card.Dx() > l.card.Dy()*3/2 {
		side := scene.CutRight(&l.about, l.about.Dx()*36/100)
		scene.CutRight(&l.about, gap)
		actions = &side
	}
	l.code = scene.CutBottom(actions, l.px(36))
	scene.CutBottom(actions, gap/2)
	l.play = scene.CutBottom(actions, l.px(42))
	scene.CutBottom(actions, gap)
	l.targets = scene.CutBottom(actions, l.px(62))
}

// cell is the place of a date in the grid of its month. Weeks begin on Monday.
func (l calendarLayout) cell(date time.Time) image.Rectangle {
	first := firstOfMonth(date)
	blanks := (int(first.Weekday()-time.Monday) + daysInWeek) % daysInWeek
	length := first.AddDate(0, 1, -1).Day()
	weeks := max(5, (blanks+length+daysInWeek-1)/daysInWeek)
	place := blanks + date.Day() - 1
	return scene.GridCell(l.days, image.Pt(daysInWeek, weeks), image.Pt(place%daysInWeek, place/daysInWeek))
}
