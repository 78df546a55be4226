package screen

import (
	"context"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/modes/trial"
	"snake/internal/sfx"
)

// System is what the game asks of the program that runs it.
type System interface {
	// PlaySound starts a sound.
	PlaySound(sound sfx.Sound)
	// Rumble shakes a pad, by the number that it was found with.
	Rumble(pad int, strength control.Rumble)
	// Copy puts text on the clipboard.
	Copy(text string) error
	// Paste returns the text on the clipboard.
	Paste() string
	// Quit ends the program, and asks nothing. To save the game first, go to route.Quit.
	Quit()
}

// Bots holds the slow searches, which must run as jobs. Tests put quicker ones in their place.
type Bots struct {
	TryMaze      func(context.Context, *maze.Level) trial.Result
	DailyMedals  func(match.Setup) trial.Medals
	MixMedals    func(context.Context, trial.Mix) trial.Medals
	Solve        func(context.Context, puzzle.State) puzzle.Solution // for a hint that the player has asked for
	SolveLightly func(context.Context, puzzle.State) puzzle.Solution // in little memory, for any other search
	Measure      func(context.Context, *puzzle.Puzzle) puzzle.Difficulty
}

// RealBots returns the searches that players get.
func RealBots() Bots {
	tryMaze := func(ctx context.Context, level *maze.Level) trial.Result {
		result, _ := trial.Run(ctx, level, trial.Games) // It fails only if it is cancelled.
		return result
	}
	mixMedals := func(ctx context.Context, mix trial.Mix) trial.Medals {
		medals, _ := mix.Medals(ctx) // So does this.
		return medals
	}
	return Bots{
		TryMaze: tryMaze, DailyMedals: trial.DailyMedals, MixMedals: mixMedals,
		Solve: puzzle.Solve, SolveLightly: puzzle.SolveLightly, Measure: puzzle.Measure,
	}
}
