package puzzles

import (
	"strconv"
	"time"

	"snake/internal/game/host"
	"snake/internal/game/levels"
	"snake/internal/game/route"
	"snake/internal/modes/puzzle"
	"snake/internal/modes/trial"
	"snake/internal/player/scores"
	"snake/internal/view/kit"
)

// burrowTime is how much longer than after a crash the result waits, so that any snake has gone down its burrow.
const burrowTime = 200 * time.Millisecond

// gains is what a solve has changed in the records.
type gains struct {
	levels.News
	bestBefore scores.Solve // It has no moves if there was none.
}

// gainsOf compares the records before and after a solve is entered.
func (p *Puzzles) gainsOf(solved *puzzle.Puzzle, enter func()) (g gains) {
	g.bestBefore, _ = p.Records.BestSolve(solved.ID())
	g.News = p.Chapters.Finish(solved.ID(), enter)
	return g
}

// medalOf is gold for par, silver for any other solve without hints, and bronze for a solve with hints.
func medalOf(solve scores.Solve, par int) trial.Medal {
	switch {
	case solve.Hinted:
		return trial.Bronze
	case solve.Moves == par:
		return trial.Gold
	}
	return trial.Silver
}

// Result gives the moves of the solve, and leads on to the next puzzle.
func (g *game) Result() host.Result {
	ui := g.ui
	solve := g.played().Solve()
	medal := medalOf(solve, g.par)
	result := g.bareResult(solve)
	result.Replay = g.played()
	result.Headline = ui.T("Solved!")
	result.Celebration = host.SmallWin(medal)
	result.Notes = append(result.Notes, g.verdict(solve))
	switch {
	case g.gains.CompletedAll:
		result.Headline = ui.T("All puzzles solved!")
		result.Celebration = host.FinalWin()
	case g.gains.CompletedGroup:
		result.Headline = ui.T("Chapter solved!")
		result.Celebration = host.BigWin()
	}
	result.Celebration.Medal = medal
	if opened := g.gains.OpenedGroup; opened != "" {
		news := ui.F("A new chapter is open: %s", ui.T(opened))
		result.Figure = kit.Text{Words: news, Ink: kit.Accent, Align: kit.Centre}
	}
	if g.recorder != nil {
		g.addWaysOn(&result)
	}
	return result
}

// bareResult has what the result of a game and that of its replay share.
func (b *board) bareResult(solve scores.Solve) host.Result {
	return host.Result{
		Score: strconv.Itoa(solve.Moves), Notes: []string{solveAndPar(solve, b.par, b.ui.Words)},
		Look: b.look(), Avoid: b.cellArea(b.state().Head()), Delay: burrowTime,
	}
}

// verdict tells how good a solve was.
func (g *game) verdict(solve scores.Solve) string {
	best := g.gains.bestBefore
	switch {
	case medalOf(solve, g.par) == trial.Gold:
		return g.ui.T("Perfect: there is no shorter way.")
	case best.Moves > 0 && solve.Beats(best):
		return g.ui.T("New best!")
	case best.Moves > 0 && best.Beats(solve):
		return g.ui.F("Your best: %s", solveText(best, g.ui.Words))
	}
	return ""
}

// addWaysOn leads to the next puzzle, or to the chapters if there is none.
func (g *game) addWaysOn(result *host.Result) {
	ui := g.ui
	result.Onward = g.allPuzzlesButton()
	level, isShipped := g.puzzles.Chapters.WithID(g.puzzle().ID())
	if !isShipped || g.gains.CompletedAll {
		return
	}
	if next, found := g.puzzles.Chapters.After(level); found {
		onward := route.PlayPuzzle{Puzzle: next.Content.Puzzle}
		result.Onward = kit.Button(ui.T("Next puzzle"), func() { ui.Nav.Go(onward) })
		result.Buttons = []kit.Node{g.allPuzzlesButton()}
	}
}
