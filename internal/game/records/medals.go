package records

import (
	"time"

	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/view/garden"
	"snake/internal/view/kit"
)

// dateOf reports false for a row with no date, or with one that has not come yet.
func (r *Records) dateOf(of row) (date time.Time, dated bool) {
	if of.setup.Day == "" {
		return time.Time{}, false
	}
	return targets.DateOf(match.Setup{Day: of.setup.Day, Started: r.UI.Now()})
}

// requestDayTargets is needed only for the row in focus, because a day's medal is stored.
func (r *Records) requestDayTargets(of row) {
	if date, dated := r.dateOf(of); dated {
		r.Days.Request(date)
	}
}

// goal is a row's targets, and the medal that it holds. It reports false until the targets are worked out.
func (r *Records) goal(of row) (goal targets.Goal, known bool) {
	if date, dated := r.dateOf(of); dated {
		medals, known := r.Days.Of(date)
		return targets.Goal{Medals: medals, Held: r.Scores.DailyMedal(date)}, known
	}
	return r.Mixes.Goal(of.setup, of.best.Score)
}

// medalIcon is a row's medal, or the place for one. It is blank for a game that has no medals.
func (r *Records) medalIcon(of row) kit.Node {
	const side = 1.7 // ems
	looks := r.UI.Looks
	goal, known := r.goal(of)
	_, dated := r.dateOf(of)
	switch {
	case goal.Held != trial.NoMedal:
		return kit.Icon(looks.Medal(goal.Held), side)
	case known || dated:
		return kit.Icon(looks.Art.Icon(garden.EmptyMedalIcon, true), side)
	}
	return kit.Picture{Width: side, Height: side}
}

// nextTarget is as on the score line. It is empty if there is none.
func (r *Records) nextTarget(of row) string {
	goal, known := r.goal(of)
	if !known {
		return ""
	}
	return r.UI.Target(goal.Medals.Next(goal.Held, of.best.Score))
}
