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
