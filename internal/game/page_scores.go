package game

import (
	"cmp"
	"fmt"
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
	tables := []scores.Table{shown}
	for _, entry := range g.scores.Entries {
		tables = append(tables, entry.Table)
	}
	slices.SortFunc(tables, func(a, b scores.Table) int { return cmp.Or(cmp.Compare(a.Mode, b.Mode), a.Speed-b.Speed) })
	tables = slices.Compact(tables)
	leaf := func(by int) { shown = tables[cycle(slices.Index(tables, shown), by, len(tables))] }

	return func() page {
		rows := []row{choice(modeNamed(match.Mode(shown.Mode)).title, speedName(shown.Speed), leaf)}
		rows = append(rows, g.tableRows(shown)...)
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
