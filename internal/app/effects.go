package app

import (
	"context"
	"runtime/debug"

	"github.com/veandco/go-sdl2/sdl"

	"snake/internal/modes/puzzle"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

func (a *app) perform(e effect.Effect) {
	switch e := e.(type) {
	case effect.Play:
		a.sound.Play(e.Sound)
	case effect.Copy:
		e.Then(sdl.SetClipboardText(e.Text))
	case effect.Paste:
		text, _ := sdl.GetClipboardText() // a clipboard that cannot be read counts as empty
		e.Then(text)
	case effect.TryMaze:
		a.trials.start(trialJob(e))
	case effect.Solve:
		a.solver.start(solveJob(e))
	case effect.StopSolving:
		a.solver.cancel()
	case effect.FindTargets:
		a.targets.start(e)
	case effect.Quit:
		a.done = true
	default:
		a.store.Perform(e)
	}
}

func trialJob(e effect.TryMaze) job {
	return func(ctx context.Context) func() {
		result, _ := trial.Run(ctx, e.Level, trial.Games) // it fails only if it is cancelled
		return func() { e.Then(result) }
	}
}

func solveJob(e effect.Solve) job {
	return func(ctx context.Context) func() {
		solve := puzzle.SolveLightly
		if e.Thorough {
			solve = puzzle.Solve
		}
		solution := solve(ctx, e.From)
		debug.FreeOSMemory() // A game that waits for a move makes no garbage, so the collector would not run.
		return func() { e.Then(solution) }
	}
}
