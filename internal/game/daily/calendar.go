package daily

import (
	"time"

	"snake/internal/control"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/challenge"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
)

const daysInWeek = 7

// These are the IDs of the calendar's buttons. A day's is its date.
const (
	playID = "play"
	codeID = "code"
)

// Calendar shows a month of Today's games, and plays the one that is selected.
// Its dates are midnights in UTC, where no change of the clocks can skip or repeat a day.
type Calendar struct {
	*screen.Page
	daily *Daily
	ui    *screen.UI

	today    time.Time
	selected time.Time // never after today
}

// Calendar makes the screen, with the focus on today.
func (d *Daily) Calendar() *Calendar {
	k := &Calendar{daily: d, ui: d.UI, today: dateOf(d.UI.Now())}
	k.Page = d.UI.NewPage(k.page)
	k.selectDay(k.today)
	return k
}

func dateOf(now time.Time) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
}

func firstOfMonth(date time.Time) time.Time { return date.AddDate(0, 0, 1-date.Day()) }

func dayID(date time.Time) string { return date.Format(time.DateOnly) }

// Title is the window's.
func (k *Calendar) Title() string { return k.ui.T("Daily game") }

// Handle follows the date, and lets the wheel turn the months of a page that does not scroll.
func (k *Calendar) Handle(e screen.Event) bool {
	switch {
	case e.Kind == screen.Update:
		k.followMidnight()
	case e.Kind == screen.Wheel && !k.Layout().Scrolls():
		k.turnWheel(e.Action)
		return false
	case e.Kind == screen.Act && e.Action.Steers():
		k.steer(e)
		return false
	}
	return k.Page.Handle(e)
}

// followMidnight moves on to a new date. A selection that was on today goes along.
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

func (k *Calendar) isOnButton() bool {
	id := k.Layout().Cursor.ID
	return id == playID || id == codeID
}

// steer moves through the days by their dates, and so on into the next week or month.
// From the buttons, the focus comes back to the day that it left.
func (k *Calendar) steer(e screen.Event) {
	if k.isOnButton() {
		k.Page.Handle(e)
		if !k.isOnButton() {
			k.FocusOn(dayID(k.selected))
		}
		return
	}
	steps := map[control.Action]int{
		control.Left: -1, control.Right: 1, control.Up: -daysInWeek, control.Down: daysInWeek,
	}
	if days := steps[e.Action]; days > 0 && k.selected.Equal(k.today) {
		k.FocusOn(codeID) // No later day can be played.
	} else {
		k.selectDay(k.selected.AddDate(0, 0, days))
	}
	k.ui.PlaySound(sfx.Cursor)
}

// act gives the months to the buttons that change a tab elsewhere.
func (k *Calendar) act(action control.Action) (used bool) {
	switch action {
	case control.StepBack:
		k.moveByMonths(-1)
	case control.StepOn:
		k.moveByMonths(1)
	default:
		return false
	}
	return true
}

func (k *Calendar) turnWheel(direction control.Action) {
	if direction == control.Up || direction == control.Left {
		k.moveByMonths(-1)
	} else {
		k.moveByMonths(1)
	}
}

// moveByMonths keeps the day of the month, as far as the new month has it.
func (k *Calendar) moveByMonths(months int) {
	first := firstOfMonth(k.selected).AddDate(0, months, 0)
	if first.After(k.today) {
		return
	}
	length := first.AddDate(0, 1, -1).Day()
	k.selectDay(first.AddDate(0, 0, min(k.selected.Day(), length)-1))
	k.ui.PlaySound(sfx.Cursor)
}

// selectDay puts the focus on a date, or on today if the date is later.
func (k *Calendar) selectDay(date time.Time) {
	if date.After(k.today) {
		date = k.today
	}
	k.FocusOn(dayID(date))
	k.show(date)
}

// show brings a date to the card, and asks for the targets that its month needs.
func (k *Calendar) show(date time.Time) {
	if date.Equal(k.selected) {
		return
	}
	k.selected = date
	records := k.daily.Records
	for _, day := range records.Month(date.Year(), date.Month()) {
		// A score from a release that had no medals gets its medal once its day's targets are known.
		// The targets also tell whether a medal was won turn-based.
		needsTargets := day.Played && day.Medal == trial.NoMedal || records.DailyBest(day.Date, true) > 0
		if needsTargets && !day.Date.After(k.today) {
			k.daily.Targets.Request(day.Date)
		}
	}
	k.daily.Targets.Request(date)
}

// pressDay plays the selected day. A finger, which cannot hover, selects a day with its first tap.
func (k *Calendar) pressDay(date time.Time) {
	if date.Equal(k.selected) {
		k.play()
		return
	}
	k.show(date)
	k.ui.PlaySound(sfx.Cursor)
}

func (k *Calendar) play() {
	k.followMidnight()
	k.ui.Nav.Go(route.NewGame{Setup: challenge.Daily(k.selected)})
}
