package pages

import (
	"strings"

	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/view/menu"
)

// lesson is one rule, and a sketch of the rule. Spaces divide the rows of the sketch.
type lesson struct{ title, detail, sketch string }

func lessons(mode match.Mode, w *words.Words) []lesson {
	eat := lesson{w.T("Eat apples"), w.T("Each makes you longer."), "....... .v..... .>>>E.a ....... ......."}
	oneLife := lesson{w.T("One life"), w.T("Walls and your own body end it."), "......# .v<<..# .v.^..# .>>>>E# ......#"}
	return map[match.Mode][]lesson{
		match.Classic: {
			{eat.title, eat.detail, strings.ReplaceAll(eat.sketch, ".", "~")}, // which draws no rim
			{w.T("The edges wrap"), w.T("Leave by one, enter by the other."), "~~~~~~~ ~~~~~~~ >E~~>>> ~~~~~~~ ~~~~~~~"},
			{w.T("No game over"), w.T("A bite only costs you your tail."), "~~~~~~~ >>>>>v~ ~~N~~v~ ~~^<<<~ ~~~~~~~"},
		},
		match.Arcade: {
			eat, oneLife,
			{w.T("Mix the twists"), w.T("Each mix has its own records."), "..o...k .>>E... ....x.. w.....l ...w..."},
		},
		match.Walls: {
			eat, oneLife,
			{w.T("Fill the board"), w.T("That is the only way to win."), ">>>>>>v v<<<<<< >>>>>>v v<<<<<< >>>E..a"},
		},
		match.Maze: {
			{w.T("Eat every apple"), w.T("That opens the next maze."), "####### #...#a# #>E.#.# #.....# #######"},
			{w.T("Portals and gaps"), w.T("They lead to the other side."), "...#... ...#... >>1#1>E ...#... ...#..."},
			{w.T("Stars win medals"), w.T("The sooner, the more points."), ".....## .>>E.$# .....## ....... ......."},
		},
		match.Versus: {
			{w.T("Outlast the others"), w.T("Cut them off, and stay clear."), "....N.. >>E.^.. ....^.. ....^.. ......."},
			{w.T("Or eat ten apples"), w.T("Three rounds win the match."), "....... >>E.... ...a... ....W<< ......."},
		},
		match.Feast: {
			{w.T("Be the longest"), w.T("When the time is up, that wins."), ".a...a. >>>>E.. ..a.... ....W<< a......"},
			{w.T("Nobody is out"), w.T("A crash only costs you length."), "....N.. ....^.. >>>E^.. ....... .a....."},
		},
		match.Together: {
			{w.T("Share one score"), w.T("Every apple counts for all."), "....a.. >>>E..a .....a. >>>E..a ....a.."},
			{w.T("Never in the way"), w.T("You pass through each other."), "...N... ...^... >>>^>E. ...^... .....a."},
		},
	}[mode]
}

// help opens on the present mode, and leafs through the others.
func (p *Pages) help() menu.Source {
	ui := p.UI
	shown := ui.Nav.Game().Match.Mode
	legends := map[match.Mode][]menu.Row{}
	for _, mode := range match.Modes() {
		for _, l := range lessons(mode, ui.Words) {
			picture := ui.Looks.Sketch(mode, strings.Fields(l.sketch))
			legends[mode] = append(legends[mode], menu.Legend(l.title, l.detail, picture))
		}
		if legends[mode] == nil {
			legends[mode] = []menu.Row{menu.Note(ui.T(mode.Kind().Blurb))}
		}
	}
	turnPage := func(by int) { shown = menu.Next(match.Modes(), shown, by) }
	return func() menu.Page {
		rows := []menu.Row{menu.Choice(ui.T("Game"), ui.T(shown.Kind().Title), turnPage)}
		rows = append(rows, legends[shown]...)
		return menu.Page{Title: ui.T("How to play"), Rows: append(rows, ui.BackRow())}
	}
}
