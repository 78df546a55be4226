package play

import (
	"strings"

	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/view/kit"
)

// lesson is one rule, and a sketch of the rule. Spaces divide the rows of the sketch.
type lesson struct{ title, detail, sketch string }

func lessons(mode match.Mode, w *words.Words) []lesson {
	eat := lesson{w.T("Eat apples"), w.T("Each makes you longer."), "....... .v..... .>>>E.a ....... ......."}
	oneLife := lesson{
		w.T("One life"), w.T("Walls and your own body end it."), "......# .v<<..# .v.^..# .>>>>E# ......#",
	}
	return map[match.Mode][]lesson{
		match.Classic: {
			{eat.title, eat.detail, strings.ReplaceAll(eat.sketch, ".", "~")}, // A ~ board has no rim.
			{
				w.T("The edges wrap"), w.T("Leave by one, enter by the other."),
				"~~~~~~~ ~~~~~~~ >E~~>>> ~~~~~~~ ~~~~~~~",
			},
			{w.T("No game over"), w.T("A bite only costs you your tail."), "~~~~~~~ >>>>>v~ ~~N~~v~ ~~^<<<~ ~~~~~~~"},
		},
		match.Arcade: {
			eat, oneLife,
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
			{
				w.T("Outlast the others"), w.T("Cut them off, and stay clear."),
				"....N.. >>E.^.. ....^.. ....^.. .......",
			},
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

// help explains the game's mode, and each of its twists.
func (b *Board) help() (legends []kit.Node) {
	ui := b.UI
	ground := b.mode.Ground(b.Setup)
	for _, l := range lessons(b.Mode, ui.Words) {
		picture := ui.Looks.SketchOn(b.Mode, ground, strings.Fields(l.sketch))
		legends = append(legends, kit.Legend(l.title, l.detail, picture))
	}
	if legends == nil {
		legends = append(legends, kit.Note(ui.T(b.Kind().Blurb)))
	}
	for _, twist := range b.Variant.Twists.List() {
		picture := ui.Looks.SketchOn(b.Mode, ground, twist.Sketch)
		legends = append(legends, kit.Legend(ui.T(twist.Title), ui.T(twist.Blurb), picture))
	}
	return legends
}
