package workshop

import (
	"context"
	"image/color"

	"snake/internal/modes/puzzle"
	"snake/internal/view/theme"
)

// judge has the bot try a maze, or the solver a puzzle. Neither is asked twice about the same drawing.
func (e *Editor) judge() {
	if level := e.Report().Level; level != nil {
		e.trials.Run(level, nil)
	}
	if e.Puzzle() == nil {
		e.solutions.Cancel()
		return
	}
	solve, start := e.ui.Bots.SolveLightly, e.Puzzle().Start()
	e.solutions.Request(e.Puzzle().ID(), func(ctx context.Context) puzzle.Solution { return solve(ctx, start) }, nil)
}

// verdict is the fault under the cursor, or the first fault, or else what the bot or the solver has found.
func (e *Editor) verdict(colours *theme.Theme) (string, color.RGBA) {
	faults := e.Report().Faults
	for _, fault := range faults {
		if fault.OnCell && fault.Cell == e.Cursor {
			return errorText(fault, e.ui.Words), colours.Alert
		}
	}
	switch {
	case e.file.Loss != nil:
		return errorText(e.file.Loss, e.ui.Words), colours.Alert
	case len(faults) > 0:
		return errorText(faults[0], e.ui.Words), colours.Alert
	case e.Puzzle() != nil:
		return e.solversVerdict(colours)
	}
	return e.botsVerdict(colours)
}

func (e *Editor) solversVerdict(colours *theme.Theme) (string, color.RGBA) {
	ui := e.ui
	solution, known := e.solutions.Get(e.Puzzle().ID())
	switch {
	case !known:
		return ui.T("Looking for a solution."), colours.Quiet
	case solution.Verdict == puzzle.Unsolvable:
		return ui.T("There is no solution."), colours.Alert
	case solution.Verdict == puzzle.Unknown:
		return ui.T("This is too large to solve. It may or may not have a solution."), colours.Text
	}
	par := len(solution.Moves)
	return ui.N("It can be solved. Par is %d move.", "It can be solved. Par is %d moves.", par), colours.Accent
}

func (e *Editor) botsVerdict(colours *theme.Theme) (string, color.RGBA) {
	ui := e.ui
	result, known := e.trials.Result(e.Report().Level)
	switch {
	case !known:
		return ui.T("The bot is trying it…"), colours.Quiet
	case result.Cleared() == 0:
		return ui.T("The bot could not clear this maze."), colours.Alert
	}
	text := ui.N("The bot cleared it %d time out of %d.", "The bot cleared it %d times out of %d.",
		result.Cleared(), result.Games)
	return text, colours.Accent
}
