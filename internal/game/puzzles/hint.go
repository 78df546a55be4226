package puzzles

import (
	"context"

	"snake/internal/job"
	"snake/internal/modes/puzzle"
	"snake/internal/view/scene"
	"snake/internal/world"
)

// hint is what the solver says of the state on the board. Its zero value is no hint.
type hint struct {
	asked    bool
	answered bool
	puzzle.Solution
}

func (h hint) isSearching() bool { return h.asked && !h.answered }

func (h hint) saysUndo() bool { return h.Verdict == puzzle.Unsolvable }

// search is the solver's work for a game. There is one at a time, because each takes much memory.
type search struct {
	job        *job.Job
	parIsKnown bool // the solver has answered for the puzzle as a whole, even if only to give up
	foundNone  bool // the puzzle has no solution
}

// askForHint first tells what a hint costs, unless that is paid already or the puzzle is only tried.
func (g *game) askForHint() {
	ui := g.ui
	if g.hinted || g.wantsHints || g.recorder == nil {
		g.showHint()
		return
	}
	cost := ui.T("With hints, this solve earns only bronze. Solve it again later for silver or gold.")
	ui.Ask(ui.T("Take a hint?"), cost, ui.T("Hint"), func() {
		g.wantsHints = true
		g.showHint()
	})
}

// showHint has the solver search from the state on the board, off the loop.
func (g *game) showHint() {
	g.outcome = puzzle.Outcome{}
	if g.hint.asked {
		return
	}
	g.hint = hint{asked: true}
	g.solve(g.ui.Bots.Solve, g.state(), func(solution puzzle.Solution) {
		g.hint = hint{asked: true, answered: true, Solution: solution}
		if solution.Verdict != puzzle.Unknown && !g.hinted {
			g.hinted = true
			g.changes++
		}
	})
}

// dropHint forgets the hint, and cancels its search.
func (g *game) dropHint() {
	if g.hint.isSearching() {
		g.search.job.Cancel()
	}
	g.hint = hint{}
}

// findPar solves a puzzle that is not one of the game's own, whenever the solver has nothing else to do.
func (g *game) findPar() {
	if g.par > 0 || g.search.parIsKnown || g.search.job.Running() {
		return
	}
	g.solve(g.ui.Bots.SolveLightly, g.puzzle().Start(), func(solution puzzle.Solution) {
		g.search.parIsKnown = true
		g.search.foundNone = solution.Verdict == puzzle.Unsolvable
		g.par = len(solution.Moves)
	})
}

// solve runs a search in place of any other.
func (g *game) solve(
	solver func(context.Context, puzzle.State) puzzle.Solution, from puzzle.State, done func(puzzle.Solution),
) {
	g.search.job.Cancel()
	g.search.job = job.Start(g.ui.Jobs, func(ctx context.Context) puzzle.Solution { return solver(ctx, from) }, done)
}

// hintText puts the hint in words.
func (g *game) hintText() string {
	ui := g.ui
	switch {
	case g.hint.isSearching():
		return ui.T("Thinking…")
	case g.hint.Verdict == puzzle.Unknown:
		return ui.T("There are too many ways from here to find a hint.")
	case g.hint.saysUndo():
		return ui.T("There is no way to win from here. Undo.")
	}
	left := len(g.hint.Moves)
	return ui.N("Follow the arrow. You can win in %d move.", "Follow the arrow. You can win in %d moves.", left)
}

// Draw adds the board to the canvas, with an arrow for the move that the hint gives.
func (g *game) Draw(c *scene.Canvas) {
	arrow := world.None
	if len(g.hint.Moves) > 0 {
		arrow = g.hint.Moves[0]
	}
	g.draw(c, arrow)
}
