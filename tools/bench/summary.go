package main

import (
	"fmt"
	"slices"
	"strings"
)

// column is one of the figures in the table of real games in docs/developers/performance.md.
type column int

const (
	cpuColumn column = iota
	vonshColumn
	floorColumn
	slowFrameColumn
	spritesColumn
	memoryColumn
)

// slowFrame is the milliseconds of CPU that 99 frames in 100 must stay within.
const slowFrame = 1.5

// heading describes a column.
type heading struct {
	title  string
	digits int     // after the point
	target float64 // the most that a game at its default speed may have, or 0 for no limit
}

func headings() []heading {
	return []heading{
		cpuColumn:       {"CPU, ms/s", 0, 0},
		vonshColumn:     {"Against vonsh", 2, 1.0 / 3},
		floorColumn:     {"Muted, against its floor", 2, 1.5},
		slowFrameColumn: {"Slow frame, ms", 2, slowFrame},
		spritesColumn:   {"New sprites a second", 1, 5},
		memoryColumn:    {"MB over Classic", 1, 16},
	}
}

// table holds what each cell has measured, with a figure for each ground.
type table map[cell][]float64

type cell struct {
	game   string
	column column
}

// note reports a figure of a real game, and keeps it for the table.
func (b bench) note(g realGame, c column, value float64) {
	at := cell{g.name, c}
	b.table[at] = append(b.table[at], value)
	h := headings()[c]
	if h.target == 0 || g.fastest {
		report(g.name+": "+h.title, value, "")
	} else {
		judge(g.name+": "+h.title, value, h.target, "")
	}
}

// span writes the best and the worst of some figures, or one figure if they are the same.
func (h heading) span(values ...float64) string {
	if len(values) == 0 {
		return ""
	}
	best := fmt.Sprintf("%.*f", h.digits, slices.Min(values))
	worst := fmt.Sprintf("%.*f", h.digits, slices.Max(values))
	if best == worst {
		return best
	}
	return best + "–" + worst
}

// markdown is the table of some games, above their targets.
func (t table) markdown(games []realGame) string {
	var text strings.Builder
	row := func(title string, cellOf func(column, heading) string) {
		text.WriteString("| " + title + " |")
		for i, h := range headings() {
			text.WriteString(" " + cellOf(column(i), h) + " |")
		}
		text.WriteString("\n")
	}
	row("Game", func(_ column, h heading) string { return h.title })
	text.WriteString("|---|" + strings.Repeat("---:|", len(headings())) + "\n")
	for _, g := range games {
		row(g.title, func(c column, h heading) string { return h.span(t[cell{g.name, c}]...) })
	}
	row("Target, except at speed 15: at most", func(_ column, h heading) string {
		if h.target == 0 {
			return ""
		}
		return h.span(h.target)
	})
	return text.String()
}
