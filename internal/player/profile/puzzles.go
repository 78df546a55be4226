package profile

import (
	"snake/internal/modes/puzzle"
	"snake/internal/player/effect"
	"snake/internal/player/replay"
)

// WaitingPuzzles holds the puzzles that the player has begun and not solved. Each puzzle has its own.
// Their files are read only when they are first needed, so they do not slow the start of the program.
type WaitingPuzzles struct {
	games   map[string]replay.PuzzleGame // by the puzzle's ID; nil until the files have been read
	effects *effect.Queue
}

// Load reads the files, unless they have been read, and calls then.
func (w *WaitingPuzzles) Load(then func()) {
	if w.games != nil {
		then()
		return
	}
	w.effects.Add(effect.LoadUnfinishedPuzzles{Then: func(saved []replay.PuzzleGame) {
		if w.games == nil {
			w.games = map[string]replay.PuzzleGame{}
			for _, game := range saved {
				w.games[game.Puzzle().ID()] = game
			}
		}
		then()
	}})
}

// GameOf is the game of a puzzle where the player left it, or else a new one.
func (w *WaitingPuzzles) GameOf(p *puzzle.Puzzle) replay.PuzzleGame {
	game := w.games[p.ID()]
	// The saved puzzle plays alike, but it may have had another name.
	attempt, err := p.Resume(game.History())
	if err != nil { // two different puzzles have the same checksum
		return replay.PuzzleGame{Attempt: p.Begin()}
	}
	game.Attempt = attempt
	return game
}

// Latest is the game that was played last, of those that have a move to undo.
func (w *WaitingPuzzles) Latest() (latest replay.PuzzleGame, found bool) {
	for _, game := range w.games {
		if game.CanUndo() && (!found || game.Played.After(latest.Played)) {
			latest = game
			found = true
		}
	}
	return latest, found
}

// Put saves a game as it stands, or forgets it once it is solved. Load must have been called.
func (w *WaitingPuzzles) Put(game replay.PuzzleGame) {
	if game.IsUnfinished() {
		w.games[game.Puzzle().ID()] = game
	} else {
		delete(w.games, game.Puzzle().ID())
	}
	w.effects.Add(effect.SaveUnfinishedPuzzle{Game: game})
}

// Drop forgets the game of a puzzle, if there is one.
func (w *WaitingPuzzles) Drop(p *puzzle.Puzzle) {
	w.Load(func() { w.Put(replay.PuzzleGame{Attempt: p.Begin()}) })
}

// EnterSolve saves a solved game and its replay, if it is the puzzle's best so far. It reports whether it is.
func (r *Records) EnterSolve(game replay.PuzzleGame) bool {
	game.Attempt = game.WithoutRestarts()
	isBest := r.SolvePuzzle(game.Puzzle().ID(), game.Solve())
	best, _ := r.BestSolve(game.Puzzle().ID())
	if best == game.Solve() { // an equal solve puts back a replay that is missing
		r.effects.Add(effect.SaveBestSolve{Game: game})
	}
	return isBest
}
