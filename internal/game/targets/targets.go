// Package targets knows the medal targets of the daily games, and gives out their medals.
package targets

import (
	"slices"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
	"snake/internal/player/profile"
)

// Daily has a bot work out the targets off the game's loop, one day at a time.
// A day is written as in match.Setup.
type Daily struct {
	effects *effect.Queue
	records *profile.Records

	known   map[string]trial.Medals
	wanted  []time.Time // a stack: the last date is worked out next
	working bool
	owed    map[string]result // the best score of each day whose targets are not known yet
}

type result struct {
	date  time.Time
	score int
}

// NewDaily starts with no targets known.
func NewDaily(effects *effect.Queue, records *profile.Records) *Daily {
	return &Daily{effects: effects, records: records, known: map[string]trial.Medals{}, owed: map[string]result{}}
}

// DateOf is the date of a game that can win a daily medal. A game of a day that has not come yet cannot.
func DateOf(game match.Setup) (date time.Time, ok bool) {
	date, err := time.Parse(time.DateOnly, game.Day)
	return date, err == nil && game.Day <= dayOf(game.Started)
}

func dayOf(date time.Time) string { return date.Format(time.DateOnly) }

// Of tells the targets of a date, if they have been worked out.
func (d *Daily) Of(date time.Time) (medals trial.Medals, known bool) {
	medals, known = d.known[dayOf(date)]
	return medals, known
}

// Request has the targets of a date worked out, before any that were requested earlier.
// The date must not lie in the future.
func (d *Daily) Request(date time.Time) {
	// A cursor that runs through the calendar must not leave minutes of work behind it.
	const mostWanted = 32
	d.wanted = slices.DeleteFunc(d.wanted, date.Equal)
	d.wanted = append(d.wanted, date)
	if len(d.wanted) > mostWanted {
		d.wanted = d.wanted[1:]
	}
	d.startNext()
}

func (d *Daily) startNext() {
	for !d.working && len(d.wanted) > 0 {
		date := d.wanted[len(d.wanted)-1]
		d.wanted = d.wanted[:len(d.wanted)-1]
		if _, known := d.Of(date); !known {
			d.start(date)
		}
	}
}

func (d *Daily) start(date time.Time) {
	d.working = true
	d.effects.Add(effect.FindTargets{Game: challenge.Daily(date), Then: func(medals trial.Medals) {
		d.working = false
		d.learn(date, medals)
		d.startNext()
	}})
}

// learn gives out the medal that has been waiting for a date's targets. The saved best scores count too,
// because their game may have been killed, or played in a release that had no medals.
func (d *Daily) learn(date time.Time, medals trial.Medals) {
	day := dayOf(date)
	d.known[day] = medals
	score := max(d.owed[day].score, d.records.DailyBest(date, false), d.records.DailyBest(date, true))
	delete(d.owed, day)
	d.records.WinDailyMedal(match.Setup{Day: day, Started: date}, medals.Earned(score))
}

// Award saves the medal that a score has earned, now or as soon as the targets are known.
// It does nothing unless the game is a daily game.
func (d *Daily) Award(game match.Setup, score int) {
	date, ok := DateOf(game)
	if !ok {
		return
	}
	medals, known := d.Of(date)
	if known {
		d.records.WinDailyMedal(game, medals.Earned(score))
	} else if score > d.owed[game.Day].score {
		d.owed[game.Day] = result{date, score}
	}
}

// Finish works out at once the targets that a score still waits for. The program is about to end.
func (d *Daily) Finish() {
	for _, waiting := range d.owed {
		d.learn(waiting.date, trial.DailyMedals(challenge.Daily(waiting.date)))
	}
}
