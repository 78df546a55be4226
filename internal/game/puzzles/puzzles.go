// Package puzzles has the screens of the puzzle game: a puzzle in play, the replay of a solve, the chapters
// and the records.
package puzzles

import (
	"cmp"

	"snake/internal/game/chapters"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// Puzzles holds what the screens of this package need, and makes those screens.
type Puzzles struct {
	UI         *screen.UI
	Settings   *profile.Settings
	Records    *profile.Records
	SavedGames *profile.SavedGames
	Chapters   *chapters.Chapters
}

// Play makes the screen of a puzzle, or else of the current one, where the player last left it.
func (p *Puzzles) Play(chosen *puzzle.Puzzle) *Screen {
	return p.newScreen(profile.OpenPuzzle(cmp.Or(chosen, p.current()), p.Records, p.SavedGames))
}

// Continue makes the screen of a saved puzzle.
func (p *Puzzles) Continue(saved replay.SavedGame) *Screen {
	return p.newScreen(profile.ContinuePuzzle(saved, p.Records, p.SavedGames))
}

// Test makes the screen on which the editor's puzzle is played. It saves nothing.
func (p *Puzzles) Test(drawn *puzzle.Puzzle) *Screen {
	return p.newScreen(nil, replay.PuzzleGame{Attempt: drawn.Begin()})
}

// current is the unfinished puzzle that was played last, or else the first that is not solved.
func (p *Puzzles) current() *puzzle.Puzzle {
	if latest, found := p.SavedGames.LatestPuzzle(); found {
		return latest
	}
	return p.Chapters.First().Puzzle
}

// watchBestSolve reads the replay of a puzzle's best solve, and shows it.
func (p *Puzzles) watchBestSolve(solved *puzzle.Puzzle) {
	ui := p.UI
	game, err := ui.Store.BestSolve(solved)
	if err != nil {
		remedy := ui.T("Match your best to record it again.")
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."), remedy)
		return
	}
	ui.Nav.Go(route.WatchSolve{Game: game})
}
