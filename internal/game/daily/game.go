package daily

import (
	"snake/internal/game/host"
	"snake/internal/game/play"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/view/kit"
	"snake/internal/view/look"
)

// Covers takes the games that have a date.
func (d *Daily) Covers(setup match.Setup) bool { return setup.Day != "" }

// Complete has nothing to add, because the date decides everything.
func (d *Daily) Complete(setup match.Setup) match.Setup { return setup }

// Name is "Today", or the date of any other day.
func (d *Daily) Name(setup match.Setup) string {
	if setup.Day == challenge.Daily(d.UI.Now()).Day {
		return d.UI.T("Today")
	}
	return setup.Day
}

// Ground is the day's.
func (d *Daily) Ground(setup match.Setup) look.Ground { return d.UI.Looks.Ground(setup) }

// Extend adds the day's medals, and follows midnight.
func (d *Daily) Extend(g *play.Game) host.Game {
	g.Briefs = true
	g.ShowsName = profile.TableOf(g.Setup).Day == ""
	if date, canWin := targets.DateOf(g.Setup); canWin && !g.IsUnrecorded() {
		d.Targets.Request(date)
		held := d.Records.DailyMedal(date)
		g.Goal = func() (targets.Goal, bool) {
			medals, known := d.Targets.Of(date)
			return targets.Goal{Medals: medals, Held: held}, known
		}
	}
	return &game{Game: g, targets: d.Targets}
}

type game struct {
	*play.Game
	targets *targets.Daily
	awarded int // the score that has been entered for a medal
}

func (g *game) Handle(e screen.Event) bool {
	if e.Kind == screen.Act && g.Status().IsOutdated {
		return false // The key was meant for another board.
	}
	used := g.Game.Handle(e)
	if g.Score() > g.awarded && !g.IsUnrecorded() {
		g.awarded = g.Score()
		g.targets.Award(g.Setup, g.Score())
	}
	return used
}

// Status has a board that has waited over midnight give way to the new day's.
func (g *game) Status() host.Status {
	status := g.Game.Status()
	status.IsOutdated = status.IsOutdated || !status.Begun && g.setupToPlayAgain().Day != g.Day
	return status
}

func (g *game) Again() host.Game { return g.AgainWith(g.setupToPlayAgain()) }

// setupToPlayAgain is the present game's, unless that was the game of the day and midnight has passed since.
// A past day's game that the player has chosen stays as it is, and so does a game against a friend's score.
func (g *game) setupToPlayAgain() match.Setup {
	begunOnItsDay := profile.TableOf(g.Setup).Day != ""
	if !begunOnItsDay || g.Friend.Known {
		return g.Setup
	}
	today := challenge.Daily(g.UI.Now())
	if today.Day == g.Day {
		return g.Setup
	}
	return today
}

func (g *game) Result() host.Result {
	ui := g.UI
	result := g.Game.Result()
	if g.TurnBased {
		result.Notes = append(result.Notes, ui.T("Turn-based"))
	}
	if streak := g.Streak(); streak > 0 {
		result.Notes = append(result.Notes, ui.Streak(streak))
	}
	calendar := kit.Button(ui.T("Calendar"), func() { ui.Nav.Go(route.Calendar{}) })
	result.Buttons = append([]kit.Node{calendar}, result.Buttons...)
	return result
}
