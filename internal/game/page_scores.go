package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"snake/internal/match"
	"snake/internal/scene"
	"snake/internal/scores"
)

// scoresPage opens on the present game's table, and leafs through all that have entries.
func (g *Game) scoresPage() func() page {
	shown := tableOf(g.play.Setup)
	if g.play.Mode == match.Versus { // which has none
		shown.Mode = string(match.Classic)
	}
	names := map[scores.Table]string{shown: modeNamed(match.Mode(shown.Mode)).title}
	if g.play.Level != nil {
		names[shown] = g.play.Level.Name
	}
	for _, entry := range g.scores.Entries {
		names[entry.Table] = cmp.Or(entry.MazeName, modeNamed(match.Mode(entry.Mode)).title)
	}
	tables := slices.SortedFunc(maps.Keys(names), func(a, b scores.Table) int {
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(names[a], names[b]), cmp.Compare(a.Maze, b.Maze), a.Speed-b.Speed)
	})
	leaf := func(by int) { shown = tables[cycle(slices.Index(tables, shown), by, len(tables))] }

	return func() page {
		rows := []row{choice(names[shown], speedName(shown.Speed), leaf)}
		rows = append(rows, g.tableRows(shown)...)
		if g.replays[recordName(shown)] {
			rows = append(rows, g.watchItem("Watch the record", recordName(shown)))
		}
		return page{title: "Scores", rows: append(rows, g.backItem())}
	}
}

// tableRows always has ten places, so that the panel keeps its size.
func (g *Game) tableRows(table scores.Table) []row {
	rows := []row{{Row: scene.Row{Kind: scene.Heading, Values: []string{"Score", "Board", "Date"}}}}
	top := g.scores.Top(table)
	for i := range scores.Places {
		line := scene.Row{Kind: scene.Entry, Label: strconv.Itoa(i + 1), Values: []string{"–"}}
		if i < len(top) {
			e := top[i]
			line.Values = []string{strconv.Itoa(e.Score), fmt.Sprintf("%d × %d", e.Columns, e.Rows), e.Date.Format(time.DateOnly)}
			line.Marked = e.Date.Equal(g.play.Started)
		}
		rows = append(rows, row{Row: line})
	}
	return rows
}
