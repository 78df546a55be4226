// Package puzzles is the game of puzzles: a puzzle in play, the replay of a solve, and the chapters.
package puzzles

import (
	"snake/internal/game/host"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/modes/puzzle"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// Puzzles is this kind of game.
type Puzzles struct {
	UI       *screen.UI
	Settings *profile.Settings
	Records  *profile.Records
	Saved    *profile.SavedGames
	Chapters *Chapters
}

// Start answers the routes that open a puzzle.
func (p *Puzzles) Start(to route.Route) func() host.Game {
	switch to := to.(type) {
	case route.PlayPuzzle:
		return func() host.Game { return p.open(to.Puzzle) }
	case route.TestPuzzle:
		return func() host.Game { return p.test(to.Puzzle) }
	default:
		return nil
	}
}

// open brings a puzzle back where the player last left it. With none chosen, it opens the current one.
func (p *Puzzles) open(chosen *puzzle.Puzzle) *game {
	if chosen == nil {
		chosen = p.current()
	}
	p.Chapters.Begin(chosen.ID())
	return p.newGame(profile.OpenPuzzle(chosen, p.Records, p.Saved))
}

// test begins the editor's puzzle. It has no recorder, so nothing is saved.
func (p *Puzzles) test(drawn *puzzle.Puzzle) *game {
	return p.newGame(nil, replay.PuzzleGame{Attempt: drawn.Begin()})
}

// current is the unfinished puzzle that was played last, or else the one that is up next.
func (p *Puzzles) current() *puzzle.Puzzle {
	if latest, found := p.Saved.LatestPuzzle(); found {
		return latest
	}
	return p.Chapters.UpNext().Content.Puzzle
}

// Owns reports whether a recorded game is one of a puzzle.
func (p *Puzzles) Owns(game replay.Game) bool {
	_, isPuzzle := game.(replay.PuzzleGame)
	return isPuzzle
}

// Describe names the puzzle of a recorded game, and counts its moves.
func (p *Puzzles) Describe(game replay.Game) (name, standing string) {
	played := game.(replay.PuzzleGame)
	return p.Chapters.Name(played.Puzzle()), p.UI.Moves(played.MoveCount())
}

// Continue brings a saved game back.
func (p *Puzzles) Continue(saved replay.SavedGame) host.Game {
	p.Chapters.Begin(saved.Game.(replay.PuzzleGame).Puzzle().ID())
	return p.newGame(profile.ContinuePuzzle(saved, p.Records, p.Saved))
}

// watchBestSolve reads the replay of a puzzle's best solve, and shows it.
func (p *Puzzles) watchBestSolve(solved *puzzle.Puzzle) {
	ui := p.UI
	game, err := ui.Store.BestSolve(solved)
	if err != nil {
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."), ui.T("Match your best to record it again."))
		return
	}
	ui.Nav.Go(route.Watch{Game: game})
}
