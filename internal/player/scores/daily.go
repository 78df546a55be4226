package scores

import (
	"slices"
	"sort"
	"time"

	"snake/internal/modes/trial"
)

// dailyGame is one day's game. Timed play and turn-based play have a best score each.
type dailyGame struct {
	day       string
	turnBased bool
}

// dayNumber counts days from 1970 to the date that a time has in its own zone.
func dayNumber(date time.Time) int {
	const secondsPerDay = 24 * 60 * 60
	// In UTC no change of the clocks can skip or repeat a day.
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	return int(midnight.Unix() / secondsPerDay)
}

func (x *index) addDay(day string) {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil { // an edited file may hold anything, which is then part of no streak
		return
	}
	at, found := slices.BinarySearch(x.days, dayNumber(date))
	if !found {
		x.days = slices.Insert(x.days, at, dayNumber(date))
	}
}

// DailyBest returns the top score made in a day's game on that day, or 0.
func (s *Scores) DailyBest(date time.Time, turnBased bool) int {
	return s.index().dayBests[dailyGame{day: date.Format(time.DateOnly), turnBased: turnBased}]
}

// Streak counts the days in a row, up to today, on which the player scored in that day's game. Today's game may
// be still to come. A day's game that is played later does not count.
func (s *Scores) Streak(today time.Time) int {
	days := s.index().days
	tomorrow, _ := slices.BinarySearch(days, dayNumber(today)+1)
	last := tomorrow - 1
	if last < 0 || days[last] < dayNumber(today)-1 {
		return 0
	}
	// The streak has no gap, so each of its days lies as many days before the last as it lies places before it.
	first := sort.Search(last, func(i int) bool { return days[last]-days[i] == last-i })
	return last - first + 1
}

// LongestStreak counts the days of the longest streak that there has been.
func (s *Scores) LongestStreak() (longest int) {
	days := s.index().days
	first := 0
	for i, day := range days {
		if i > 0 && day != days[i-1]+1 {
			first = i
		}
		longest = max(longest, i-first+1)
	}
	return longest
}

// DailyMedal returns the best medal won in a day's game.
func (s *Scores) DailyMedal(date time.Time) trial.Medal {
	return s.DailyMedals[date.Format(time.DateOnly)]
}

// PutDailyMedal notes a medal for a day such as 2026-12-25. It reports whether that is the day's best so far.
func (s *Scores) PutDailyMedal(day string, medal trial.Medal) bool {
	if medal <= s.DailyMedals[day] {
		return false
	}
	if s.DailyMedals == nil {
		s.DailyMedals = map[string]trial.Medal{}
	}
	s.DailyMedals[day] = medal
	return true
}

// Day is what a calendar shows for one day.
type Day struct {
	Date   time.Time
	Medal  trial.Medal
	Played bool // the player scored on the day itself, so it counts for a streak
}

// Month returns each day of a month, from the first.
func (s *Scores) Month(year int, month time.Month) []Day {
	var days []Day
	first := time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		_, played := slices.BinarySearch(s.index().days, dayNumber(date))
		days = append(days, Day{Date: date, Medal: s.DailyMedal(date), Played: played})
	}
	return days
}
