package words

import (
	"time"

	"snake/internal/modes/trial"
)

// MedalName is "Bronze", "Silver" or "Gold". It is empty for no medal.
func (w *Words) MedalName(medal trial.Medal) string {
	return [...]string{"", w.C("medal", "Bronze"), w.C("medal", "Silver"), w.C("medal", "Gold")}[medal]
}

// Streak tells on how many days in a row the daily game was played.
func (w *Words) Streak(days int) string { return w.N("%d day in a row", "%d days in a row", days) }

// MonthAndYear is as in "December 2026".
func (w *Words) MonthAndYear(date time.Time) string {
	names := [...]string{
		w.T("January"), w.T("February"), w.T("March"), w.T("April"), w.T("May"), w.T("June"),
		w.T("July"), w.T("August"), w.T("September"), w.T("October"), w.T("November"), w.T("December"),
	}
	// Translators: a month and its year, above a calendar.
	return w.F("%s %d", names[date.Month()-time.January], date.Year())
}

// Weekday is the name of a day above a column of a calendar.
func (w *Words) Weekday(day time.Weekday) string {
	// Translators: the days of the week, in one or two letters.
	return [...]string{
		w.C("weekday", "Su"), w.C("weekday", "Mo"), w.C("weekday", "Tu"), w.C("weekday", "We"),
		w.C("weekday", "Th"), w.C("weekday", "Fr"), w.C("weekday", "Sa"),
	}[day]
}

// MedalNews is the headline for a medal that has been won.
func (w *Words) MedalNews(medal trial.Medal) string {
	return [...]string{"", w.T("A bronze medal!"), w.T("A silver medal!"), w.T("A gold medal!")}[medal]
}

// Target returns text such as "Silver at 32". It is empty for no medal.
func (w *Words) Target(medal trial.Medal, score int) string {
	if medal == trial.NoMedal {
		return ""
	}
	// Translators: a medal, and the score that wins it.
	return w.F("%s at %d", w.MedalName(medal), score)
}

// MoreFor returns text such as "6 more for silver".
func (w *Words) MoreFor(medal trial.Medal, points int) string {
	switch medal {
	case trial.Bronze:
		return w.F("%d more for bronze", points)
	case trial.Silver:
		return w.F("%d more for silver", points)
	}
	return w.F("%d more for gold", points)
}

// DayName is "Today", "Yesterday", or else a date such as 2026-12-25.
func (w *Words) DayName(date, now time.Time) string {
	day := date.Format(time.DateOnly)
	switch day {
	case now.Format(time.DateOnly):
		return w.T("Today")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return w.T("Yesterday")
	}
	return day
}
