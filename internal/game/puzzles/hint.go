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

// askForHint has the solver search from the state on the board, off the loop.
func (s *Screen) askForHint() {
	s.refusal = puzzle.NotRefused
	if s.hint.asked {
		return
	}
	s.hint = hint{asked: true}
	s.solve(s.ui.Bots.Solve, s.board.state(), func(solution puzzle.Solution) {
		s.hint = hint{asked: true, answered: true, Solution: solution}
		if solution.Verdict != puzzle.Unknown && !s.hinted {
			s.hinted = true
			s.save()
		}
		s.findPar()
	})
}

// dropHint forgets the hint, and cancels its search.
func (s *Screen) dropHint() {
	wasSearching := s.hint.isSearching()
	s.hint = hint{}
	if wasSearching {
		s.search.Cancel()
		s.findPar()
	}
}

// findPar solves a puzzle that is not one of the game's own. There is one search at a time,
// so findPar is called again whenever another search may have displaced this one.
func (s *Screen) findPar() {
	if s.board.par > 0 || s.parIsSettled {
		return
	}
	s.solve(s.ui.Bots.SolveLightly, s.board.puzzle().Start(), func(solution puzzle.Solution) {
		s.parIsSettled = true
		s.hasNoSolution = solution.Verdict == puzzle.Unsolvable
		s.board.par = len(solution.Moves)
	})
}

// solve runs a search in place of any other, because each takes much memory.
func (s *Screen) solve(
	solver func(context.Context, puzzle.State) puzzle.Solution, from puzzle.State, done func(puzzle.Solution),
) {
	s.search.Cancel()
	s.search = job.Start(s.ui.Jobs, func(ctx context.Context) puzzle.Solution { return solver(ctx, from) }, done)
}

// hintText puts the hint in words.
func (s *Screen) hintText() string {
	ui := s.ui
	switch {
	case s.hint.isSearching():
		return ui.T("Thinking…")
	case s.hint.Verdict == puzzle.Unknown:
		return ui.T("There are too many ways from here to find a hint.")
	case s.hint.saysUndo():
		return ui.T("There is no way to win from here. Undo.")
	}
	left := len(s.hint.Moves)
	return ui.N("Follow the arrow. You can win in %d move.", "Follow the arrow. You can win in %d moves.", left)
}

// drawHint puts an arrow on the cell that the head should move to.
func (s *Screen) drawHint(c *scene.Canvas) {
	if len(s.hint.Moves) == 0 {
		return
	}
	dir := s.hint.Moves[0]
	cell := s.board.cellArea(s.board.puzzle().Board().Adjacent(s.board.state().Head(), dir))
	side := max(cell.Dy()*2/3, s.ui.View.Px(26))
	colours := c.Theme()
	c.Put(scene.Centred(cell, side, side), scene.Style{
		Radius: side / 2, Fill: colours.Surface, Border: max(1, side/14), Edge: colours.Accent,
		Text: [...]string{"▲", "►", "▼", "◄"}[dir-world.North], TextSize: side * 3 / 5, Ink: colours.Accent,
	})
}
