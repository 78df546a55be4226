package puzzles

import (
	"snake/internal/game/words"
	"snake/internal/player/scores"
)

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
