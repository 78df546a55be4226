package game

import (
	"strings"

	"snake/internal/match"
	"snake/internal/menu"
)

// lesson is one rule, and a sketch of it whose rows are divided by spaces.
type lesson struct{ title, detail, sketch string }

func lessons(mode match.Mode) []lesson {
	eat := lesson{"Eat apples", "Each makes you longer.", "....... .v..... .>>>E.a ....... ......."}
	oneLife := lesson{"One life", "Walls and your own body end it.", "......# .v<<..# .v.^..# .>>>>E# ......#"}
	return map[match.Mode][]lesson{
		match.Classic: {
			eat,
			{"The edges wrap", "Leave by one, enter by the other.", "~~~~~~~ ~~~~~~~ >E~~>>> ~~~~~~~ ~~~~~~~"},
			{"No game over", "A bite only costs you your tail.", "~~~~~~~ >>>>>v~ ~~N~~v~ ~~^<<<~ ~~~~~~~"},
		},
		match.Arcade: {
			eat, oneLife,
			{"Mix the twists", "Each mix has its own records.", "..o...k .>>E... ....x.. w.....l ...w..."},
		},
		match.Walls: {
			eat, oneLife,
			{"Fill the board", "That is the only way to win.", ">>>>>>v v<<<<<< >>>>>>v v<<<<<< >>>E..a"},
		},
		match.Maze: {
			{"Eat every apple", "That opens the next maze.", "####### #...#a# #>E.#.# #.....# #######"},
			{"Portals and gaps", "They lead to the other side.", "...#... ...#... >>1#1>E ...#... ...#..."},
			{"Stars win medals", "The sooner, the more points.", ".....## .>>E.$# .....## ....... ......."},
		},
		match.Versus: {
			{"Outlast the others", "Cut them off, and stay clear.", "....N.. >>E.^.. ....^.. ....^.. ......."},
			{"Or eat ten apples", "Three rounds win the match.", "....... >>E.... ...a... ....W<< ......."},
		},
		match.Feast: {
			{"Be the longest", "When the time is up, that wins.", ".a...a. >>>>E.. ..a.... ....W<< a......"},
			{"Nobody is out", "A crash only costs you length.", "....N.. ....^.. >>>E^.. ....... .a....."},
		},
	}[mode]
}

// helpPage opens on the present mode, and leafs through the others.
func helpPage(s *shared, d director) menu.Source {
	mode, pages := d.stage().board().Mode, map[match.Mode][]menu.Row{}
	for _, mode := range match.Modes() {
		for _, l := range lessons(mode) {
			pages[mode] = append(pages[mode], menu.Legend(l.title, l.detail, s.picture(mode, strings.Fields(l.sketch))))
		}
	}
	return func() menu.Page {
		rows := []menu.Row{menu.Choice("Game", mode.Kind().Title, func(by int) { mode = menu.Next(match.Modes(), mode, by) })}
		return menu.Page{Title: "How to play", Rows: append(append(rows, pages[mode]...), backItem(d))}
	}
}
