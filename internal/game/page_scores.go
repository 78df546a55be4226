package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"snake/internal/match"
	"snake/internal/menu"
	"snake/internal/profile"
	"snake/internal/scene"
	"snake/internal/scores"
)

// scoresPage opens on the present game's table, and leafs through all that have entries.
func scoresPage(s *shared, d director) menu.Source {
	present := d.stage().board()
	shown := profile.TableOf(present.Setup)
	if !present.Kind().Ranked() {
		shown.Mode = string(match.Classic)
	}
	names := map[scores.Table]string{shown: match.Mode(shown.Mode).Kind().Title}
	if present.Level != nil {
		names[shown] = present.Level.Name
	}
	for _, entry := range s.records.Entries {
		names[entry.Table] = cmp.Or(entry.MazeName, match.Mode(entry.Mode).Kind().Title)
	}
	tables := slices.SortedFunc(maps.Keys(names), func(a, b scores.Table) int {
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(names[a], names[b]), cmp.Compare(a.Maze, b.Maze), a.Speed-b.Speed)
	})
	leaf := func(by int) { shown = menu.Next(tables, shown, by) }

	return func() menu.Page {
		rows := []menu.Row{menu.Choice(names[shown], speedName(shown.Speed), leaf)}
		rows = append(rows, tableRows(s.records.Top(shown), d.stage().board().Started)...)
		if record := profile.RecordName(shown); s.records.HasReplay(record) {
			rows = append(rows, watchItem("Watch the record", s, d, record))
		}
		return menu.Page{Title: "Scores", Rows: append(rows, backItem(d))}
	}
}

// tableRows marks the game that began at some time. It always has ten places,
// so that the panel keeps its size.
func tableRows(top []scores.Entry, marked time.Time) []menu.Row {
	rows := []menu.Row{{Row: scene.Row{Kind: scene.Heading, Values: []string{"Score", "Board", "Date"}}}}
	for i := range scores.Places {
		line := scene.Row{Kind: scene.Entry, Label: strconv.Itoa(i + 1), Values: []string{"–"}}
		if i < len(top) {
			e := top[i]
			line.Values = []string{strconv.Itoa(e.Score), fmt.Sprintf("%d × %d", e.Columns, e.Rows), e.Date.Format(time.DateOnly)}
			line.Marked = e.Date.Equal(marked)
		}
		rows = append(rows, menu.Row{Row: line})
	}
	return rows
}
