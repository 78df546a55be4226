// Package records has the pages that look back on games: the score tables, the replays and the unfinished games.
package records

import (
	"fmt"

	"snake/internal/game/campaign"
	"snake/internal/game/chapters"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/view/look"
	"snake/internal/view/menu"
)

// Pages holds what the pages need, and makes them.
type Pages struct {
	UI         *screen.UI
	Records    *profile.Records
	SavedGames *profile.SavedGames
	Campaign   *campaign.Campaign
	Chapters   *chapters.Chapters
}

// mostTables is how many tables a list shows. A longer list is divided by month.
const mostTables = 40

// Overview has a row for each kind of game that has been played, with the last one played first.
func (p *Pages) Overview() menu.Source {
	ui := p.UI
	var rows []menu.Row
	for _, summary := range p.Records.Overview() {
		detail := ui.F("Best %d", summary.Best.Score)
		if summary.Tables > 1 {
			detail += " · " + ui.N("%d table", "%d tables", summary.Tables)
		}
		row := menu.Item(p.kindTitle(summary.Kind), detail, func() { p.openKind(summary.Kind) })
		if kind := match.Mode(summary.Best.Mode).Kind(); kind.Sketch != nil {
			row.Picture = ui.Looks.Sketch(kind.Mode, kind.Sketch)
		}
		rows = append(rows, row)
	}
	rows = append(rows, p.puzzleRows()...)
	if rows == nil {
		rows = []menu.Row{menu.Note(ui.T("There are no scores yet."))}
	}
	return menu.Fixed(menu.Page{Title: ui.T("Records"), Rows: append(rows, ui.BackRow())})
}

// puzzleRows is the row of the puzzles, once one of them has been solved.
func (p *Pages) puzzleRows() []menu.Row {
	ui := p.UI
	if p.Chapters.CountSolved(p.Chapters.Levels()) == 0 {
		return nil
	}
	row := menu.Item(ui.T("Puzzles"), p.Chapters.Progress(ui.Words), func() { ui.Nav.Go(route.PuzzleRecords{}) })
	return []menu.Row{row.With(ui.Looks.SketchOn(match.Maze, look.Dunes, []string{
		"#######",
		"#..#.b#",
		"#>>EO.#",
		"#a.#..#",
		"#######",
	}))}
}

func (p *Pages) kindTitle(kind scores.Kind) string {
	if kind == scores.Daily {
		return p.UI.T("Daily game")
	}
	return p.UI.T(match.Mode(kind).Kind().Title)
}

// openKind skips the list of tables if there is only one table.
func (p *Pages) openKind(kind scores.Kind) {
	best := p.Records.BestEntries(kind)
	switch {
	case len(best) == 1:
		p.UI.OpenMenu(p.table(best[0]))
	case len(best) <= mostTables:
		p.UI.OpenMenu(p.tables(p.kindTitle(kind), best))
	default:
		p.UI.OpenMenu(p.months(p.kindTitle(kind), best))
	}
}

// months divides the tables by the month of their records. The entries come with the newest first.
func (p *Pages) months(title string, best []scores.Entry) menu.Source {
	ui := p.UI
	var months []string
	inMonth := map[string][]scores.Entry{}
	for _, entry := range best {
		month := entry.Date.Format("2006-01")
		if inMonth[month] == nil {
			months = append(months, month)
		}
		inMonth[month] = append(inMonth[month], entry)
	}
	var rows []menu.Row
	for _, month := range months {
		detail := ui.N("%d table", "%d tables", len(inMonth[month]))
		rows = append(rows, menu.Item(month, detail, func() { ui.OpenMenu(p.tables(month, inMonth[month])) }))
	}
	return menu.Fixed(menu.Page{Title: title, Rows: append(rows, ui.BackRow())})
}

// tables has a row for the table of each entry.
func (p *Pages) tables(title string, best []scores.Entry) menu.Source {
	ui := p.UI
	var rows []menu.Row
	for _, entry := range best {
		label := fmt.Sprintf("%s: %d", p.tableTitle(entry), entry.Score)
		rows = append(rows, menu.TwoLines(label, p.conditions(entry.Table), func() { ui.OpenMenu(p.table(entry)) }))
	}
	return menu.Fixed(menu.Page{Title: title, Rows: append(rows, ui.BackRow())})
}

// Others lists the saved games, and continues the one that is chosen.
func (p *Pages) Others() menu.Page {
	ui := p.UI
	var rows []menu.Row
	for _, saved := range p.SavedGames.All() {
		resume := func() { ui.Nav.Go(route.Continue{Game: saved}) }
		switch game := saved.Game.(type) {
		case *replay.Replay:
			title := p.Campaign.GameTitle(game.Setup, ui.Words)
			rows = append(rows, menu.Item(title, ui.ScoreText(game.Mode, game.Scores), resume))
		case replay.PuzzleGame:
			title := p.Chapters.Title(game.Puzzle(), ui.Words)
			rows = append(rows, menu.Item(title, ui.Moves(game.MoveCount()), resume))
		}
	}
	return menu.Page{Title: ui.T("Continue"), Rows: append(rows, ui.BackRow())}
}
