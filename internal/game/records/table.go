package records

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/menu"
	"snake/internal/view/widget"
)

// table shows the table that an entry is in.
func (p *Pages) table(best scores.Entry) menu.Source {
	ui := p.UI
	rows := []menu.Row{menu.Note(p.conditions(best.Table))}
	rows = append(rows, p.entryRows(p.Records.Top(best.Table))...)
	if name := profile.RecordName(best.Table); p.Records.HasReplay(name) {
		rows = append(rows, menu.Item(ui.T("Watch the record"), "", func() { p.watch(name) }))
	}
	return menu.Fixed(menu.Page{Title: p.tableTitle(best), Rows: append(rows, ui.BackRow())})
}

// tableTitle names what sets a table apart from the others of its kind.
func (p *Pages) tableTitle(entry scores.Entry) string {
	ui := p.UI
	variant, err := match.ParseVariant(entry.Board, entry.Apples, entry.Twists)
	switch {
	case entry.Day != "":
		return entry.Day
	case entry.Maze != "":
		return p.mazeTitle(entry)
	case entry.Players > 0:
		return ui.N("%d player", "%d players", entry.Players)
	case err == nil:
		return ui.TwistsSummary(variant.Twists)
	}
	return p.kindTitle(entry.Kind())
}

func (p *Pages) mazeTitle(entry scores.Entry) string {
	for _, level := range p.Campaign.Levels() {
		if level.Name == entry.MazeName && level.ID() == entry.Maze {
			return p.Campaign.Title(level, p.UI.Words)
		}
	}
	return entry.MazeName
}

// conditions tells the speed of a table's games, and Arcade's options.
func (p *Pages) conditions(table scores.Table) string {
	ui := p.UI
	parts := []string{ui.SpeedName(table.Speed)}
	if variant, err := match.ParseVariant(table.Board, table.Apples, table.Twists); err == nil {
		parts = append(parts, variant.BoardAndApples(ui.Catalogue))
		// The title names the twists of any other table, unless there are too many.
		twists := match.TwistTitles(variant.Twists, ui.Catalogue)
		if table.Day != "" || twists != ui.TwistsSummary(variant.Twists) {
			parts = append(parts, twists)
		}
	}
	return strings.Join(parts, " · ")
}

// column is one column of a table.
type column struct {
	heading string
	width   float64 // in points
	value   func(scores.Entry) string
}

// entryRows has a heading, and a row for each entry. The game that is on the board is marked.
func (p *Pages) entryRows(top []scores.Entry) []menu.Row {
	columns := p.columns(top)
	heading := widget.Row{Kind: widget.Heading}
	for _, c := range columns {
		heading.Values = append(heading.Values, c.heading)
		heading.Widths = append(heading.Widths, c.width)
	}
	rows := []menu.Row{{Row: heading}}
	current := p.UI.Nav.Game().Match
	for i, entry := range top {
		row := widget.Row{Kind: widget.Entry, Label: strconv.Itoa(i + 1), Widths: heading.Widths}
		row.Marked = current != nil && entry.Date.Equal(current.Started)
		for _, c := range columns {
			row.Values = append(row.Values, c.value(entry))
		}
		rows = append(rows, menu.Row{Row: row})
	}
	return rows
}

// columns has the score and the date. Between them come the times of a timed game, or else the size of the board.
func (p *Pages) columns(top []scores.Entry) []column {
	ui := p.UI
	score := column{ui.T("Score"), 64, func(e scores.Entry) string { return strconv.Itoa(e.Score) }}
	date := column{ui.T("Date"), 124, func(e scores.Entry) string { return e.Date.Format(time.DateOnly) }}
	times := p.timeColumns(top)
	if times == nil {
		size := func(e scores.Entry) string { return fmt.Sprintf("%d × %d", e.Columns, e.Rows) }
		return []column{score, {ui.T("Board"), 130, size}, date}
	}
	// With many times there is no room for the year.
	if len(times) > 2 {
		date = column{ui.T("Date"), 54, func(e scores.Entry) string { return e.Date.Format("01-02") }}
	}
	for i := range times {
		times[i].width = min(84, (tableWidth-score.width-date.width)/float64(len(times)))
	}
	return slices.Concat([]column{score}, times, []column{date})
}

// tableWidth is the room in points that a panel has for columns, beside the number of the place.
const tableWidth = 360

// timeColumns has the time of the last apple, and the time to each split. It leaves out a column that no entry has.
func (p *Pages) timeColumns(top []scores.Entry) (columns []column) {
	speed := top[0].Speed
	if speed == scores.TurnBased {
		return nil
	}
	add := func(heading string, steps func(scores.Entry) int) {
		if !slices.ContainsFunc(top, func(e scores.Entry) bool { return steps(e) > 0 }) {
			return
		}
		columns = append(columns, column{heading: heading, value: func(e scores.Entry) string {
			if steps(e) == 0 {
				return ""
			}
			return match.Clock(match.Setup{Speed: speed}.Time(steps(e)))
		}})
	}
	add(p.UI.T("Time"), func(e scores.Entry) int { return e.Time })
	for i, mark := range match.SplitMarks() {
		// Translators: heads a column with the time that it took to reach a score. Keep it very short.
		add(p.UI.F("To %d", mark), func(e scores.Entry) int { return e.Splits[i] })
	}
	return columns
}
