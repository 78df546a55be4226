package game

import (
	"strings"

	"snake/internal/modes/match"
	"snake/internal/view/menu"
)

// lesson is one rule, and a sketch of it whose rows are divided by spaces.
type lesson struct{ title, detail, sketch string }

func (s *shared) lessons(mode match.Mode) []lesson {
	eat := lesson{s.T("Eat apples"), s.T("Each makes you longer."), "....... .v..... .>>>E.a ....... ......."}
	oneLife := lesson{s.T("One life"), s.T("Walls and your own body end it."), "......# .v<<..# .v.^..# .>>>>E# ......#"}
	return map[match.Mode][]lesson{
		match.Classic: {
			{eat.title, eat.detail, strings.ReplaceAll(eat.sketch, ".", "~")}, // which draws no rim
			{s.T("The edges wrap"), s.T("Leave by one, enter by the other."), "~~~~~~~ ~~~~~~~ >E~~>>> ~~~~~~~ ~~~~~~~"},
			{s.T("No game over"), s.T("A bite only costs you your tail."), "~~~~~~~ >>>>>v~ ~~N~~v~ ~~^<<<~ ~~~~~~~"},
		},
		match.Arcade: {
			eat, oneLife,
			{s.T("Mix the twists"), s.T("Each mix has its own records."), "..o...k .>>E... ....x.. w.....l ...w..."},
		},
		match.Walls: {
			eat, oneLife,
			{s.T("Fill the board"), s.T("That is the only way to win."), ">>>>>>v v<<<<<< >>>>>>v v<<<<<< >>>E..a"},
		},
		match.Maze: {
			{s.T("Eat every apple"), s.T("That opens the next maze."), "####### #...#a# #>E.#.# #.....# #######"},
			{s.T("Portals and gaps"), s.T("They lead to the other side."), "...#... ...#... >>1#1>E ...#... ...#..."},
			{s.T("Stars win medals"), s.T("The sooner, the more points."), ".....## .>>E.$# .....## ....... ......."},
		},
		match.Versus: {
			{s.T("Outlast the others"), s.T("Cut them off, and stay clear."), "....N.. >>E.^.. ....^.. ....^.. ......."},
			{s.T("Or eat ten apples"), s.T("Three rounds win the match."), "....... >>E.... ...a... ....W<< ......."},
		},
		match.Feast: {
			{s.T("Be the longest"), s.T("When the time is up, that wins."), ".a...a. >>>>E.. ..a.... ....W<< a......"},
			{s.T("Nobody is out"), s.T("A crash only costs you length."), "....N.. ....^.. >>>E^.. ....... .a....."},
		},
	}[mode]
}

// helpPage opens on the present mode, and leafs through the others.
func helpPage(s *shared, d director) menu.Source {
	mode, pages := d.stage().board().Mode, map[match.Mode][]menu.Row{}
	for _, mode := range match.Modes() {
		for _, l := range s.lessons(mode) {
			pages[mode] = append(pages[mode], menu.Legend(l.title, l.detail, s.picture(mode, strings.Fields(l.sketch))))
		}
	}
	return func() menu.Page {
		rows := []menu.Row{menu.Choice(s.T("Game"), s.T(mode.Kind().Title), func(by int) { mode = menu.Next(match.Modes(), mode, by) })}
		return menu.Page{Title: s.T("How to play"), Rows: append(append(rows, pages[mode]...), s.backItem(d))}
	}
}
