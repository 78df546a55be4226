package game

import "snake/internal/scene"

// page is the contents of a panel. It is made afresh from the game's state
// whenever it is needed, so it cannot fall out of date.
type page struct {
	title  string
	rows   []row
	footer string // in place of the usual one
}

// row is a line of a page, and what it does.
type row struct {
	scene.Row
	choose func(column int) // nil if the row cannot be selected
	adjust func(by int)     // for left and right
}

func item(label, detail string, choose func()) row {
	return row{Row: scene.Row{Kind: scene.Item, Label: label, Values: []string{detail}}, choose: func(int) { choose() }}
}

func choice(label, value string, adjust func(by int)) row {
	return row{
		Row:    scene.Row{Kind: scene.Choice, Label: label, Values: []string{value}},
		choose: func(int) { adjust(1) },
		adjust: adjust,
	}
}

func note(text string) row { return row{Row: scene.Row{Kind: scene.Note, Label: text}} }

func goodNews(text string) row {
	return row{Row: scene.Row{Kind: scene.Note, Label: text, Marked: true}}
}

// link is an item that opens another page.
func (g *Game) link(label string, page func() page) row {
	return item(label, "►", func() { g.open(page) })
}

func (g *Game) backItem() row { return item("Back", "", g.back) }

// cycle moves an index round a list of n.
func cycle(index, by, n int) int { return ((index+by)%n + n) % n }

// panel is the open menu, or else the result of a game that has ended.
func (g *Game) panel() (panel scene.Panel, shown bool) {
	m := g.topMenu()
	if m == nil {
		return panel, false
	}
	page := m.show()
	panel = scene.Panel{Title: page.title, Selected: m.cursor, Aside: len(g.menus) == 0, Footer: page.footer}
	if panel.Footer == "" && !panel.Aside {
		panel.Footer = g.either("Enter: choose     Esc: back", "A: choose     B: back")
	}
	for _, row := range page.rows {
		panel.Rows = append(panel.Rows, row.Row)
	}
	return panel, true
}
