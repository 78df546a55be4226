package profile

import (
	"cmp"

	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// PuzzleRecorder follows the puzzle on the board. It saves every move, and the best solve.
type PuzzleRecorder struct {
	records *Records
	saver   *Saver
	latest  replay.Game // as of the last change, or nil before the first
}

// OpenPuzzle puts a puzzle on the board where the player last left it, or else at its start.
func OpenPuzzle(p *puzzle.Puzzle, records *Records, games *SavedGames) (*PuzzleRecorder, replay.PuzzleGame) {
	saved, game := games.findPuzzle(p)
	name := cmp.Or(saved.Name, replay.SavedPrefix+"-"+p.ID())
	return &PuzzleRecorder{records: records, saver: games.saverOf(name)}, game
}

// ContinuePuzzle puts a saved game on the board, which must be a puzzle.
func ContinuePuzzle(saved replay.SavedGame, records *Records, games *SavedGames) (*PuzzleRecorder, replay.PuzzleGame) {
	return &PuzzleRecorder{records: records, saver: games.Continue(saved)}, saved.Game.(replay.PuzzleGame)
}

// Save must be called after every change. A solve is entered in the records, and ends every run of its puzzle.
func (r *PuzzleRecorder) Save(game replay.PuzzleGame) {
	game.Played = r.saver.games.playedNow()
	isFirstChange := r.latest == nil
	r.latest = game
	if isFirstChange || game.State().Won() { // A puzzle that is killed was the last game too.
		r.saveAsLastGame()
	}
	switch {
	case game.State().Won():
		r.records.enterSolve(game)
		r.saver.Delete()
		r.saver.games.DeleteSlot(game.Slot())
	case game.IsUnfinished():
		r.saver.save(game, game.Played, nil)
	default:
		r.saver.Delete()
	}
}

// Suspend takes the puzzle off the board.
func (r *PuzzleRecorder) Suspend() {
	if r.latest != nil {
		r.saveAsLastGame()
	}
	r.saver.Suspend()
}

func (r *PuzzleRecorder) saveAsLastGame() { r.records.putReplay(LastGame, r.latest, false) }

// Resume takes back a Suspend.
func (r *PuzzleRecorder) Resume() { r.saver.Resume() }

// PuzzleGame returns the game of a puzzle where the player last left it, or else a new one.
func (g *SavedGames) PuzzleGame(p *puzzle.Puzzle) replay.PuzzleGame {
	_, game := g.findPuzzle(p)
	return game
}

func (g *SavedGames) findPuzzle(p *puzzle.Puzzle) (replay.SavedGame, replay.PuzzleGame) {
	slot := replay.PuzzleSlot(p)
	saved, _ := g.latest(func(game listedGame) bool { return game.slot == slot })
	game, _ := saved.Game.(replay.PuzzleGame)
	// The saved puzzle plays alike, but it may have had another name.
	attempt, err := p.Resume(game.History())
	if err != nil { // two different puzzles have the same checksum
		return replay.SavedGame{}, replay.PuzzleGame{Attempt: p.Begin()}
	}
	game.Attempt = attempt
	return saved, game
}

// LatestPuzzle returns the puzzle that was played last, of those that have a move to undo.
func (g *SavedGames) LatestPuzzle() (latest *puzzle.Puzzle, found bool) {
	for _, listed := range g.games {
		if game, isPuzzle := listed.Game.(replay.PuzzleGame); isPuzzle && game.HasProgress() {
			return game.Puzzle(), true
		}
	}
	return nil, false
}

// enterSolve saves a solved game and its replay, if it is the puzzle's best so far.
func (r *Records) enterSolve(game replay.PuzzleGame) {
	game.Attempt = game.WithoutRestarts()
	r.SolvePuzzle(game.Puzzle().ID(), game.Solve())
	best, _ := r.BestSolve(game.Puzzle().ID())
	if best == game.Solve() { // an equal solve puts back a replay that is missing
		r.disk.PutBestSolve(game)
	}
}
