// Package targets knows the medal targets of the daily games and of Arcade's mixes.
package targets

import (
	"context"
	"time"

	"snake/internal/job"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
)

// Daily has a bot work out the targets off the game's loop, one day at a time.
// A day is written as in match.Setup.
type Daily struct {
	find    func(match.Setup) trial.Medals
	records *profile.Records

	medals  *job.Cache[trial.Medals] // by day
	pending map[string]result        // the best score of each day whose targets are not known yet
	awarded func()                   // what waits until no score is pending, or nil
}

type result struct {
	date  time.Time
	score int
}

// NewDaily starts with no targets known.
func NewDaily(jobs *job.Runner, find func(match.Setup) trial.Medals, records *profile.Records) *Daily {
	return &Daily{find: find, records: records, medals: job.NewCache[trial.Medals](jobs), pending: map[string]result{}}
}

// DateOf is the date of a game that can win a daily medal. A game of a day that has not come yet cannot.
func DateOf(game match.Setup) (date time.Time, ok bool) {
	date, err := time.Parse(time.DateOnly, game.Day)
	return date, err == nil && game.Day <= dayOf(game.Started)
}

func dayOf(date time.Time) string { return date.Format(time.DateOnly) }

// Of tells the targets of a date, if they have been worked out.
func (d *Daily) Of(date time.Time) (medals trial.Medals, known bool) {
	return d.medals.Get(dayOf(date))
}

// Request has the targets of a date worked out, before any that were requested earlier.
// The date must not lie in the future.
func (d *Daily) Request(date time.Time) {
	find := func(context.Context) trial.Medals { return d.find(challenge.Daily(date)) }
	d.medals.Queue(dayOf(date), find, func(medals trial.Medals) { d.awardPending(date, medals) })
}

// awardPending gives out the medal that has been waiting for a date's targets. The saved best scores count too,
// because their game may have been killed, or played in a release that had no medals.
func (d *Daily) awardPending(date time.Time, medals trial.Medals) {
	day := dayOf(date)
	score := max(d.pending[day].score, d.records.DailyBest(date, false), d.records.DailyBest(date, true))
	delete(d.pending, day)
	d.records.WinDailyMedal(match.Setup{Day: day, Started: date}, medals.Earned(score))
	d.callIfAwarded()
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
	} else if score > d.pending[game.Day].score {
		d.pending[game.Day] = result{date, score}
	}
}

// AfterAwards calls a function once no score waits for its targets, which may be at once. It takes the place of any
// function that is still waiting.
func (d *Daily) AfterAwards(call func()) {
	d.awarded = call
	for _, best := range d.pending {
		d.Request(best.date)
	}
	d.callIfAwarded()
}

func (d *Daily) callIfAwarded() {
	if call := d.awarded; call != nil && len(d.pending) == 0 {
		d.awarded = nil
		call()
	}
}
