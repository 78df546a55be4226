package puzzles

import (
	"image"

	"snake/internal/game/words"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/menu"
	"snake/internal/view/scene"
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
		row := menu.Item(level.Title(ui.Words), solveAndPar(best, level.Par, ui.Words), watch)
		rows = append(rows, row.With(p.medalPicture(medalOf(best, level.Par))))
	}
	return menu.Fixed(menu.Page{Title: ui.T("Puzzles"), Rows: append(rows, ui.BackRow())})
}

// medalPicture keeps a medal round in the wide place that a row has for a picture.
func (p *Puzzles) medalPicture(medal trial.Medal) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(area.Dx(), area.Dy())
		p.UI.Looks.Medal(medal)(c, scene.Centred(area, side, side))
	}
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
