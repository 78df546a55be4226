package daily

import (
	"image"
	"strconv"
	"time"

	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
)

func (k *Calendar) page() kit.Page {
	ui := k.ui
	play := kit.Primary(ui.T("Play"), k.play)
	play.ID = playID
	code := kit.Button(ui.T("Enter a code"), func() { ui.Nav.Open(k.daily.CodeEntry()) })
	code.ID = codeID
	return kit.Page{
		Title:  ui.T("Calendar"),
		Corner: k.streaks(),
		Body:   kit.Column(k.monthName(), k.weekdays(), k.days()),
		Side:   kit.Column(k.card(), kit.Row(play, code)),
		Hints:  []string{ui.Devices.HintFor(ui.Devices.StepNames(), ui.C("hint", "month"))},
		Action: k.act,
	}
}

// streaks is the present streak above the longest.
func (k *Calendar) streaks() kit.Node {
	line := func(words string, ink kit.Ink) kit.Text {
		return kit.Text{Words: words, Size: kit.Small, Ink: ink, Align: kit.Right, OneLine: true}
	}
	present := k.daily.Records.Streak(k.today)
	longest := k.daily.Records.LongestStreak()
	return kit.Lines(
		kit.If(present > 0, line(k.ui.Streak(present), kit.Accent)),
		kit.If(longest > 0, line(k.ui.F("Longest streak %d", longest), kit.Quiet)),
	)
}

func (k *Calendar) monthName() kit.Node {
	arrow := func(sign string, months int) kit.Node {
		return kit.Tap(kit.Panel(kit.Raised, kit.Note(sign)), func() { k.moveByMonths(months) })
	}
	later := kit.Panel(kit.Bare, kit.Picture{})
	if k.selected.Before(firstOfMonth(k.today)) {
		later = arrow("»", 1)
	}
	return kit.Line(arrow("«", -1), kit.Stretch(kit.Note(k.ui.MonthAndYear(k.selected))), later)
}

func (k *Calendar) weekdays() kit.Node {
	names := kit.Grid{Columns: daysInWeek, Fixed: true}
	for column := range time.Weekday(daysInWeek) {
		weekday := (k.daily.FirstWeekday + column) % daysInWeek
		names.Cells = append(names.Cells, kit.Detail(k.ui.Weekday(weekday)).Centred())
	}
	return names
}

func (k *Calendar) days() kit.Node {
	grid := kit.Grid{Columns: daysInWeek, Fixed: true}
	blanks := (firstOfMonth(k.selected).Weekday() - k.daily.FirstWeekday + daysInWeek) % daysInWeek
	for range blanks {
		grid.Cells = append(grid.Cells, kit.Picture{})
	}
	for _, day := range k.daily.Records.Month(k.selected.Year(), k.selected.Month()) {
		grid.Cells = append(grid.Cells, k.day(day))
	}
	return grid
}

// day is a day's number above its medal. The number of a day that counts for a streak is in the accent colour.
func (k *Calendar) day(day scores.Day) kit.Node {
	number := kit.Text{Words: strconv.Itoa(day.Date.Day()), Size: kit.Small, Align: kit.Centre}
	face := func() kit.Node { return kit.Lines(number, kit.Picture{Draw: k.mark(day), Height: 0.9, Tallest: 1.4}) }
	if day.Date.After(k.today) {
		number.Ink = kit.Quiet
		return kit.Panel(kit.Bare, face())
	}
	if day.Played {
		number.Ink = kit.Accent
	}
	cell := &kit.Control{
		Label: number.Words, ID: dayID(day.Date), Face: face(), Verb: k.ui.C("hint", "play"),
		Press:   func() { k.pressDay(day.Date) },
		Focused: func() { k.show(day.Date) },
	}
	if day.Date.Equal(k.selected) {
		cell.Plate = kit.Lit
	}
	return cell
}

// mark draws a day's medal, with a pause sign beside one that was won turn-based.
// A day that counts for a streak and has no medal gets a dot.
func (k *Calendar) mark(day scores.Day) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(area.Dx(), area.Dy())
		square := scene.Centred(area, side, side)
		switch {
		case k.wonTurnBased(day.Date):
			k.ui.Looks.Medal(day.Medal)(c, square.Sub(image.Pt(side/4, 0)))
			pauseSign(c, square.Add(image.Pt(side*3/5, 0)).Inset(side/5))
		case day.Medal != trial.NoMedal:
			k.ui.Looks.Medal(day.Medal)(c, square)
		case day.Played:
			c.Put(square.Inset(side/3), scene.Style{Form: scene.Disc, Fill: c.Theme().Accent})
		}
	}
}

// pauseSign is two bars, which stand for a game that waits for each move.
func pauseSign(c *scene.Canvas, area image.Rectangle) {
	width := max(1, area.Dx()/4)
	bar := scene.RectAt(area.Min.X+width/2, area.Min.Y, width, area.Dy())
	c.Put(bar, scene.Style{Fill: c.Theme().Text})
	c.Put(bar.Add(image.Pt(2*width, 0)), scene.Style{Fill: c.Theme().Text})
}

// wonTurnBased reports whether only the turn-based best of a day earns the day's medal.
func (k *Calendar) wonTurnBased(date time.Time) bool {
	records := k.daily.Records
	medals, known := k.daily.Targets.Of(date)
	held := records.DailyMedal(date)
	earns := func(turnBased bool) bool { return medals.Earned(records.DailyBest(date, turnBased)) >= held }
	return known && earns(true) && !earns(false)
}
