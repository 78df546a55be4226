package daily

import (
	"image"
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
)

const daysInWeek = 7

// Calendar shows a month of daily games, and plays the one under the cursor.
// Its dates are midnights in UTC, where no change of the clocks can skip or repeat a day.
type Calendar struct {
	daily *Daily
	ui    *screen.UI

	today    time.Time
	selected time.Time // never after today
	onCode   bool      // the cursor has left the days for the button that enters a code
}

// Calendar makes the screen, with the cursor on today.
func (d *Daily) Calendar() *Calendar {
	k := &Calendar{daily: d, ui: d.UI, today: dateOf(d.UI.Now())}
	k.selectDay(k.today)
	return k
}

func dateOf(now time.Time) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
}

func firstOfMonth(date time.Time) time.Time { return date.AddDate(0, 0, 1-date.Day()) }

// State asks for the whole window, and for a cursor.
func (*Calendar) State() screen.State {
	return screen.State{FullWindow: true, HasCursor: true, HasBackButton: true}
}

// Title names the screen.
func (k *Calendar) Title() string { return k.ui.T("Daily game") }

// Handle moves the cursor, or plays the day that it is on.
func (k *Calendar) Handle(e screen.Event) bool {
	switch e.Kind {
	case screen.Act:
		k.act(e.Action)
	case screen.Wheel:
		k.turnWheel(e.Action)
	case screen.Click:
		k.click(e.At)
	case screen.Update:
		k.followMidnight()
	}
	return false
}

// followMidnight moves on to a new date. A cursor that was on today goes along.
func (k *Calendar) followMidnight() {
	today := dateOf(k.ui.Now())
	if today.Equal(k.today) {
		return
	}
	follows := k.selected.Equal(k.today) || k.selected.After(today)
	k.today = today
	if follows {
		k.selectDay(today)
	}
}

func (k *Calendar) act(action control.Action) {
	switch action {
	case control.Left:
		k.moveByDays(-1)
	case control.Right:
		k.moveByDays(1)
	case control.Up:
		k.moveByDays(-daysInWeek)
	case control.Down:
		k.moveByDays(daysInWeek)
	case control.StepBack:
		k.moveByMonths(-1)
	case control.StepOn:
		k.moveByMonths(1)
	case control.Confirm, control.Pause:
		k.choose()
	case control.Back, control.Menu:
		k.ui.Nav.Back()
	}
}

func (k *Calendar) turnWheel(direction control.Action) {
	if direction == control.Up || direction == control.Left {
		k.moveByMonths(-1)
	} else {
		k.moveByMonths(1)
	}
}

// moveByDays moves the cursor. No later day can be played, so the button that enters a code comes after today.
func (k *Calendar) moveByDays(days int) {
	switch {
	case k.onCode && days > 0:
		return
	case k.onCode:
		k.onCode = false
	case days > 0 && k.selected.Equal(k.today):
		k.onCode = true
	default:
		k.selectDay(k.selected.AddDate(0, 0, days))
	}
	k.ui.PlaySound(sfx.Tick)
}

// moveByMonths keeps the day of the month, as far as the new month has it.
func (k *Calendar) moveByMonths(months int) {
	first := firstOfMonth(k.selected).AddDate(0, months, 0)
	if first.After(k.today) {
		return
	}
	length := first.AddDate(0, 1, -1).Day()
	k.onCode = false
	k.selectDay(first.AddDate(0, 0, min(k.selected.Day(), length)-1))
	k.ui.PlaySound(sfx.Tick)
}

// selectDay puts the cursor on a date, or on today if the date is later.
func (k *Calendar) selectDay(date time.Time) {
	if date.After(k.today) {
		date = k.today
	}
	k.selected = date
	// A score from a release that had no medals gets its medal once its day's targets are known.
	for _, day := range k.daily.Records.Month(date.Year(), date.Month()) {
		if day.Played && day.Medal == trial.NoMedal && !day.Date.After(k.today) {
			k.daily.Targets.Request(day.Date)
		}
	}
	k.daily.Targets.Request(date)
}

func (k *Calendar) choose() {
	if k.onCode {
		k.enterCode()
	} else {
		k.play()
	}
}

func (k *Calendar) enterCode() { k.ui.Nav.Go(route.EnterCode{}) }

func (k *Calendar) play() {
	k.followMidnight()
	k.ui.Nav.Go(route.NewGame{Setup: challenge.Daily(k.selected)})
}

// click uses a button or selects a day. A click on the selected day plays it.
func (k *Calendar) click(at image.Point) {
	layout := layOutCalendar(k.ui.View)
	if button, found := k.buttons(layout).At(at); found {
		button.Press()
		return
	}
	for _, day := range k.daily.Records.Month(k.selected.Year(), k.selected.Month()) {
		if at.In(layout.cell(day.Date)) && !day.Date.After(k.today) {
			k.clickDay(day.Date)
		}
	}
}

func (k *Calendar) clickDay(date time.Time) {
	if date.Equal(k.selected) && !k.onCode {
		k.play()
		return
	}
	k.onCode = false
	k.selectDay(date)
	k.ui.PlaySound(sfx.Tick)
}
