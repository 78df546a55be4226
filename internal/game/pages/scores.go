package pages

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/menu"
	"snake/internal/view/widget"
)

// scores leafs through the tables that have entries. It opens on the present
// game's table, or else on the one that was played last.
func (p *Pages) scores() menu.Source {
	ui := p.UI
	entries := p.Records.Entries
	if len(entries) == 0 {
		return p.Message(ui.T("Scores"), []string{ui.T("There are no scores yet.")})
	}
	names := map[scores.Table]string{}
	for _, entry := range entries {
		names[entry.Table] = p.tableTitle(entry)
	}
	tables := slices.SortedFunc(maps.Keys(names), func(a, b scores.Table) int {
		return cmp.Or(
			cmp.Compare(a.Mode, b.Mode),
			cmp.Compare(a.Day, b.Day),
			cmp.Compare(names[a], names[b]),
			cmp.Compare(a.Maze, b.Maze),
			cmp.Compare(a.Board, b.Board),
			cmp.Compare(a.Apples, b.Apples),
			cmp.Compare(a.Twists, b.Twists),
			cmp.Compare(a.Speed, b.Speed),
		)
	})
	shown := profile.TableOf(ui.Nav.Game().Match.Setup)
	if !slices.Contains(tables, shown) {
		shown = slices.MaxFunc(entries, func(a, b scores.Entry) int { return a.Date.Compare(b.Date) }).Table
	}
	turnPage := func(by int) { shown = menu.Next(tables, shown, by) }

	return func() menu.Page {
		rows := []menu.Row{menu.Choice(names[shown], p.speedName(shown.Speed), turnPage)}
		if variant, err := match.ParseVariant(shown.Board, shown.Apples, shown.Twists); err == nil {
			twists := match.TwistTitles(variant.Twists, ui.Catalogue)
			rows = append(rows, menu.Note(ui.F("%s. %s.", variant.BoardAndApples(ui.Catalogue), twists)))
		}
		rows = append(rows, p.tableRows(p.Records.Top(shown), ui.Nav.Game().Match.Started)...)
		if record := profile.RecordName(shown); p.Records.HasReplay(record) {
			rows = append(rows, p.watchRow(ui.T("Watch the record"), record))
		}
		return menu.Page{Title: ui.T("Scores"), Rows: append(rows, ui.BackRow())}
	}
}

func (p *Pages) tableTitle(entry scores.Entry) string {
	if entry.Day != "" {
		return p.UI.F("Daily %s", entry.Day)
	}
	if slices.ContainsFunc(p.Campaign.Levels(), func(l *maze.Level) bool { return l.Name == entry.MazeName }) {
		return p.UI.C("maze", entry.MazeName)
	}
	return cmp.Or(entry.MazeName, p.UI.T(match.Mode(entry.Mode).Kind().Title))
}

// tableRows marks the game that began at the given time. It always has ten places, so that the panel keeps its size.
func (p *Pages) tableRows(top []scores.Entry, marked time.Time) []menu.Row {
	ui := p.UI
	heading := widget.Row{Kind: widget.Heading, Values: []string{ui.T("Score"), ui.T("Board"), ui.T("Date")}}
	rows := []menu.Row{{Row: heading}}
	for i := range scores.Places {
		line := widget.Row{Kind: widget.Entry, Label: strconv.Itoa(i + 1), Values: []string{"–"}}
		if i < len(top) {
			entry := top[i]
			board := fmt.Sprintf("%d × %d", entry.Columns, entry.Rows)
			line.Values = []string{strconv.Itoa(entry.Score), board, entry.Date.Format(time.DateOnly)}
			line.Marked = entry.Date.Equal(marked)
		}
		rows = append(rows, menu.Row{Row: line})
	}
	return rows
}
