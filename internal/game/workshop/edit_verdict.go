package workshop

import (
	"context"

	"snake/internal/game/route"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/view/kit"
)

// judge has the bot try a maze, or the solver a puzzle. Neither is asked twice about the same drawing.
func (e *Editor) judge() {
	if level := e.Report().Level; level != nil {
		e.trials.Run(level, nil)
	}
	if e.Puzzle() == nil {
		e.stopSearches()
		return
	}
	bots, drawn := e.ui.Bots, e.Puzzle()
	solve := func(ctx context.Context) puzzle.Solution { return bots.SolveLightly(ctx, drawn.Start()) }
	measure := func(ctx context.Context) puzzle.Difficulty { return bots.Measure(ctx, drawn) }
	e.solutions.Request(drawn.ID(), solve, nil)
	if _, solved := e.solution(); solved {
		e.difficulties.Request(drawn.ID(), measure, nil)
	} else {
		e.difficulties.Cancel()
	}
}

func (e *Editor) stopSearches() {
	e.solutions.Cancel()
	e.difficulties.Cancel()
}

// solution is a shortest way to solve the drawing, if one has been found.
func (e *Editor) solution() (moves puzzle.Moves, found bool) {
	if e.Puzzle() == nil {
		return nil, false
	}
	solution, known := e.solutions.Get(e.Puzzle().ID())
	return solution.Moves, known && solution.Verdict == puzzle.Solvable
}

// watchSolution plays the solution in the viewer. With none to play, the verdict tells why.
func (e *Editor) watchSolution() {
	moves, found := e.solution()
	if !found {
		verdict, _ := e.verdict()
		e.ui.Tell(e.ui.T("No solution to watch"), verdict)
		return
	}
	attempt := e.Puzzle().Begin()
	for _, dir := range moves {
		attempt, _ = attempt.Move(dir)
	}
	e.ui.Nav.Go(route.Watch{Game: replay.PuzzleGame{Attempt: attempt, Played: e.ui.Now()}})
}

// verdict is the fault under the cursor, or the first fault, or else what the bot or the solver has found.
func (e *Editor) verdict() (string, kit.Ink) {
	faults := e.Report().Faults
	for _, fault := range faults {
		if fault.OnCell && fault.Cell == e.Cursor {
			return errorText(fault, e.ui.Words), kit.Alert
		}
	}
	switch {
	case e.file.Loss != nil:
		return errorText(e.file.Loss, e.ui.Words), kit.Alert
	case len(faults) > 0:
		return errorText(faults[0], e.ui.Words), kit.Alert
	case e.Puzzle() != nil:
		return e.solversVerdict()
	}
	return e.botsVerdict()
}

func (e *Editor) solversVerdict() (string, kit.Ink) {
	ui := e.ui
	solution, known := e.solutions.Get(e.Puzzle().ID())
	switch {
	case !known:
		return ui.T("Looking for a solution."), kit.Quiet
	case solution.Verdict == puzzle.Unsolvable:
		return ui.T("There is no solution."), kit.Alert
	case solution.Verdict == puzzle.Unknown:
		return ui.T("This is too large to solve. It may or may not have a solution."), kit.Plain
	}
	par := len(solution.Moves)
	text := ui.N("It can be solved. Par is %d move.", "It can be solved. Par is %d moves.", par)
	if difficulty, known := e.difficulties.Get(e.Puzzle().ID()); known && difficulty.Verdict == puzzle.Solvable {
		// Translators: a word such as "Tricky".
		text += " " + ui.F("Difficulty: %s.", ui.T(difficulty.Word()))
	}
	return text, kit.Accent
}

func (e *Editor) botsVerdict() (string, kit.Ink) {
	ui := e.ui
	result, known := e.trials.Result(e.Report().Level)
	switch {
	case !known:
		return ui.T("The bot is trying it…"), kit.Quiet
	case result.Cleared() == 0:
		return ui.T("The bot could not clear this maze."), kit.Alert
	}
	text := ui.N("The bot cleared it %d time out of %d.", "The bot cleared it %d times out of %d.",
		result.Cleared(), result.Games)
	return text, kit.Accent
}
