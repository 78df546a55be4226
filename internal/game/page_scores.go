package game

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

// scoresPage leafs through the tables that have entries. It opens on the present
// game's, or else on the one last played.
func scoresPage(s *shared, d director) menu.Source {
	if len(s.records.Entries) == 0 {
		page := menu.Page{Title: s.T("Scores"), Rows: []menu.Row{menu.Note(s.T("There are no scores yet.")), s.backItem(d)}}
		return func() menu.Page { return page }
	}
	names := map[scores.Table]string{}
	for _, entry := range s.records.Entries {
		names[entry.Table] = s.tableTitle(entry)
	}
	tables := slices.SortedFunc(maps.Keys(names), func(a, b scores.Table) int {
		return cmp.Or(
			cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Day, b.Day), cmp.Compare(names[a], names[b]), cmp.Compare(a.Maze, b.Maze),
			cmp.Compare(a.Board, b.Board), a.Apples-b.Apples, cmp.Compare(a.Twists, b.Twists), a.Speed-b.Speed,
		)
	})
	shown := profile.TableOf(d.stage().board().Setup)
	if !slices.Contains(tables, shown) {
		shown = slices.MaxFunc(s.records.Entries, func(a, b scores.Entry) int { return a.Date.Compare(b.Date) }).Table
	}
	leaf := func(by int) { shown = menu.Next(tables, shown, by) }

	return func() menu.Page {
		rows := []menu.Row{menu.Choice(names[shown], s.speedName(shown.Speed), leaf)}
		if variant, err := match.ParseVariant(shown.Board, shown.Apples, shown.Twists); err == nil {
			rows = append(rows, menu.Note(s.F("%s. %s.", variant.BoardAndApples(s.Catalogue), match.TwistTitles(variant.Twists, s.Catalogue))))
		}
		rows = append(rows, s.tableRows(s.records.Top(shown), d.stage().board().Started)...)
		if record := profile.RecordName(shown); s.records.HasReplay(record) {
			rows = append(rows, watchItem(s.T("Watch the record"), s, d, record))
		}
		return menu.Page{Title: s.T("Scores"), Rows: append(rows, s.backItem(d))}
	}
}

func (s *shared) tableTitle(entry scores.Entry) string {
	if entry.Day != "" {
		return s.F("Daily %s", entry.Day)
	}
	if slices.ContainsFunc(s.levels(), func(l *maze.Level) bool { return l.Name == entry.MazeName }) {
		return s.C("maze", entry.MazeName)
	}
	return cmp.Or(entry.MazeName, s.T(match.Mode(entry.Mode).Kind().Title))
}

// tableRows marks the game that began at some time. It always has ten places,
// so that the panel keeps its size.
func (s *shared) tableRows(top []scores.Entry, marked time.Time) []menu.Row {
	rows := []menu.Row{{Row: widget.Row{Kind: widget.Heading, Values: []string{s.T("Score"), s.T("Board"), s.T("Date")}}}}
	for i := range scores.Places {
		line := widget.Row{Kind: widget.Entry, Label: strconv.Itoa(i + 1), Values: []string{"–"}}
		if i < len(top) {
			e := top[i]
			line.Values = []string{strconv.Itoa(e.Score), fmt.Sprintf("%d × %d", e.Columns, e.Rows), e.Date.Format(time.DateOnly)}
			line.Marked = e.Date.Equal(marked)
		}
		rows = append(rows, menu.Row{Row: line})
	}
	return rows
}
