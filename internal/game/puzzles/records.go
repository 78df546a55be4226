package puzzles

import (
	"snake/internal/game/words"
	"snake/internal/player/scores"
	"snake/internal/view/menu"
)

// RecordsPage lists the best solve of each of the game's own puzzles. Choosing one shows its replay.
func (p *Puzzles) RecordsPage() menu.Source {
	ui := p.UI
	var rows []menu.Row
	for _, level := range p.Chapters.Levels() {
		best, solved := p.Records.BestSolve(level.ID)
		if !solved {
			continue
		}
		watch := func() { p.watchBestSolve(level.Puzzle) }
		row := menu.TwoLines(level.Title(ui.Words), solveAndPar(best, level.Par, ui.Words), watch)
		row.Icon = ui.Looks.Medal(medalOf(best, level.Par))
		rows = append(rows, row)
	}
	return menu.Fixed(menu.Page{Title: ui.T("Puzzles"), Rows: append(rows, ui.BackRow())})
}

// solveText is as in "12 moves, with hints".
func solveText(solve scores.Solve, texts *words.Words) string {
	if solve.Hinted {
		return texts.N("%d move, with hints", "%d moves, with hints", solve.Moves)
	}
	return texts.Moves(solve.Moves)
}

// solveAndPar leaves out a par that is not known.
func solveAndPar(solve scores.Solve, par int, texts *words.Words) string {
	if par == 0 {
		return solveText(solve, texts)
	}
	return solveText(solve, texts) + " · " + texts.F("Par %d", par)
}
