package records

import (
	"cmp"
	"slices"
	"time"

	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
)

// row is the games that compete with each other, such as those of one mix at one speed.
type row struct {
	best   scores.Entry
	setup  match.Setup // as much of it as the scores tell
	title  string
	detail string
	rank   int // orders rows before their titles do
}

// group is the rows of one tab.
type group struct {
	title   string
	rows    []row
	longest row // has the longest texts of them all, so that every row can be made as tall as it must be
}

// groupScores sorts every stored score into the tabs. A mode that is not known goes with Classic.
func (r *Records) groupScores() []group {
	var arcade, today, classic, together, mazes []row
	pastDays := r.daysPlayedLater()
	for _, best := range r.Scores.Bests() {
		next := row{best: best, setup: setupOf(best.Table)}
		next.setup.Day = cmp.Or(best.Day, pastDays[best.Table])
		switch {
		case next.setup.Day != "":
			today = append(today, r.dayRow(next))
		case best.Maze != "":
			mazes = append(mazes, r.mazeRow(next))
		case best.Players > 0:
			together = append(together, r.teamRow(next))
		case next.setup.Mode == match.Arcade:
			arcade = append(arcade, r.mixRow(next))
		default:
			classic = append(classic, r.modeRow(next))
		}
	}
	ui := r.UI
	groups := []group{
		r.newGroup(ui.T("Arcade"), arcade),
		r.newGroup(ui.T("Today"), today),
		r.newGroup(ui.T("Classic"), classic),
		r.newGroup(ui.T("Together"), together),
	}
	if len(mazes) > 0 {
		groups = append(groups, r.newGroup(ui.T("Mazes"), mazes))
	}
	return groups
}

func (r *Records) newGroup(title string, rows []row) group {
	slices.SortFunc(rows, inOrder)
	width := func(text string) int { return r.UI.Font.Width(text, r.UI.View.SmallText()) }
	g := group{title: title, rows: rows}
	for _, next := range rows {
		if width(next.title) > width(g.longest.title) {
			g.longest.title = next.title
		}
		if width(next.detail) > width(g.longest.detail) {
			g.longest.detail = next.detail
		}
		g.longest.setup.Mode = next.setup.Mode
		g.longest.best.Score = max(g.longest.best.Score, next.best.Score)
	}
	return g
}

// inOrder looks at neither scores nor dates of play, so that a row keeps its place. The newest day comes first.
func inOrder(a, b row) int {
	if a.setup.Day != b.setup.Day {
		return cmp.Compare(b.setup.Day, a.setup.Day)
	}
	return cmp.Or(
		cmp.Compare(a.rank, b.rank),
		cmp.Compare(a.title, b.title),
		cmp.Compare(a.best.Maze, b.best.Maze),
		cmp.Compare(b.best.Board, a.best.Board), // small, medium, large
		cmp.Compare(a.best.Apples, b.best.Apples),
		cmp.Compare(a.best.Twists, b.best.Twists),
		cmp.Compare(a.best.Speed, b.best.Speed),
	)
}

// setupOf has no variant if the table has none, or has one from a newer release.
func setupOf(table scores.Table) match.Setup {
	setup := match.Setup{Mode: match.Mode(table.Mode), Speed: table.Speed, TurnBased: table.Speed == scores.TurnBased}
	variant, err := match.ParseVariant(table.Board, table.Apples, table.Twists)
	switch {
	case err == nil:
		setup.Variant = variant
	case setup.Mode == match.Arcade:
		setup.Mode = "" // No bot can play it.
	}
	return setup
}

// daysPlayedLater finds the tables that hold a past day's game. Such a game is stored as Arcade's, and only a medal
// on a day with no score of its own shows that it was played.
func (r *Records) daysPlayedLater() map[scores.Table]string {
	days := map[scores.Table]string{}
	for day := range r.Scores.DailyMedals {
		date, err := time.Parse(time.DateOnly, day)
		if err != nil || r.Scores.DailyBest(date, false) > 0 || r.Scores.DailyBest(date, true) > 0 {
			continue
		}
		table := profile.TableOf(challenge.Daily(date))
		if r.Scores.High(table) == 0 {
			table.Speed = scores.TurnBased
		}
		days[table] = max(days[table], day)
	}
	return days
}

func (r *Records) dayRow(of row) row {
	of.title = of.setup.Day
	of.detail = r.UI.TwistsSummary(of.setup.Variant.Twists)
	if of.setup.TurnBased {
		of.detail = words.Join(of.detail, r.UI.T("Turn-based"))
	}
	return of
}

// mazeRow puts the mazes in the order of the campaign, after those that are not in it.
func (r *Records) mazeRow(of row) row {
	of.title = of.best.MazeName
	of.detail = r.speedName(of)
	if level, found := r.Campaign.WithID(of.best.Maze); found && level.Content.Name == of.best.MazeName {
		of.title = r.Campaign.Title(level)
		of.rank = level.Number
	}
	return of
}

func (r *Records) teamRow(of row) row {
	of.title = r.UI.N("%d player", "%d players", of.best.Players)
	of.detail = r.speedName(of)
	return of
}

// mixRow puts the plainest mixes first.
func (r *Records) mixRow(of row) row {
	variant := of.setup.Variant
	of.title = r.UI.TwistsSummary(variant.Twists)
	of.detail = words.Join(variant.BoardAndApples(r.UI.Catalogue), r.speedName(of))
	of.rank = len(variant.Twists.List())
	return of
}

// modeRow puts the modes in the order of their table, before those that are not in it.
func (r *Records) modeRow(of row) row {
	modes := append(match.Modes(), of.setup.Mode)
	of.title = r.UI.T(match.Mode(of.best.Mode).Kind().Title)
	of.detail = words.Join(of.best.Board, of.best.Twists, r.speedName(of))
	of.rank = slices.Index(modes, of.setup.Mode)
	return of
}

func (r *Records) speedName(of row) string {
	return cmp.Or(r.UI.SpeedNames()[of.best.Speed], r.UI.SpeedName(of.best.Speed))
}
