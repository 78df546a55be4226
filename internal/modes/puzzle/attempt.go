package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/world"
)

// restartMark stands for a restart in a history.
const restartMark = "/"

// Attempt is a puzzle in play, with all that is needed to undo and redo. It never changes, and is cheap
// to copy.
type Attempt struct {
	state   State
	history string
	undone  string // what Redo brings back, the next first; it is not saved
}

// Begin makes an attempt with no moves yet.
func (p *Puzzle) Begin() Attempt { return Attempt{state: p.start} }

// Resume makes the attempt that has a History. It fails if any of the moves cannot be made.
func (p *Puzzle) Resume(history string) (Attempt, error) {
	attempt := Attempt{state: p.start, history: history}
	for try := range strings.SplitSeq(history, restartMark) {
		if attempt.state.Won() {
			return Attempt{}, fmt.Errorf("%q follows a win", restartMark)
		}
		moves, err := ParseMoves(try)
		if err != nil {
			return Attempt{}, err
		}
		attempt.state, err = p.start.Play(moves)
		if err != nil {
			return Attempt{}, err
		}
	}
	return attempt, nil
}

// State is the puzzle as it stands.
func (a Attempt) State() State { return a.state }

// History is every move that has not been undone, in the letters of Moves, with a slash for each restart.
func (a Attempt) History() string { return a.history }

// MoveCount counts the moves since the last restart.
func (a Attempt) MoveCount() int { return len(a.lastTry()) }

// Moves lists the moves since the last restart.
func (a Attempt) Moves() Moves {
	moves, _ := ParseMoves(a.lastTry()) // The history holds only valid moves.
	return moves
}

func (a Attempt) lastTry() string { return a.history[strings.LastIndex(a.history, restartMark)+1:] }

// Move gives the attempt after one move. A refused move changes nothing.
func (a Attempt) Move(dir world.Dir) (Attempt, Outcome) {
	next, outcome := a.state.Move(dir)
	if outcome.Refused() {
		return a, outcome
	}
	return a.after(Moves{dir}.String(), next), outcome
}

// after records a move or a restart. The rest can still be redone only if this is the step that was undone.
func (a Attempt) after(letter string, next State) Attempt {
	undone, same := strings.CutPrefix(a.undone, letter)
	if !same {
		undone = ""
	}
	return Attempt{state: next, history: a.history + letter, undone: undone}
}

// Restart goes back to the start, as one step that can be undone.
func (a Attempt) Restart() Attempt {
	switch {
	case a.state.Won():
		return a.state.puzzle.Begin()
	case a.MoveCount() == 0:
		return a
	}
	return a.after(restartMark, a.state.puzzle.start)
}

// CanUndo reports whether there is a move or a restart to take back.
func (a Attempt) CanUndo() bool { return a.history != "" }

// UndoCrossesRestart reports whether the next undo would take back a restart, and return to the try before it.
func (a Attempt) UndoCrossesRestart() bool { return strings.HasSuffix(a.history, restartMark) }

// Undo takes back the last move or restart. It plays the other moves again, so no past state need be kept.
func (a Attempt) Undo() Attempt {
	if !a.CanUndo() {
		return a
	}
	last := len(a.history) - 1
	a.undone = a.history[last:] + a.undone
	a.history = a.history[:last]
	a.state, _ = a.state.puzzle.start.Play(a.Moves()) // These moves have been made before, so none can fail.
	return a
}

// CanRedo reports whether there is a move or a restart to bring back.
func (a Attempt) CanRedo() bool { return a.undone != "" }

// NextRedo is the move that Redo would make. It is world.None for a restart, or if there is nothing to redo.
func (a Attempt) NextRedo() world.Dir {
	if !a.CanRedo() || strings.HasPrefix(a.undone, restartMark) {
		return world.None
	}
	moves, _ := ParseMoves(a.undone[:1]) // Only valid moves can have been undone.
	return moves[0]
}

// Redo brings back the move or restart that was last undone. Only a move has an outcome.
func (a Attempt) Redo() (Attempt, Outcome) {
	switch {
	case !a.CanRedo():
		return a, Outcome{}
	case a.NextRedo() == world.None:
		return a.Restart(), Outcome{}
	}
	return a.Move(a.NextRedo())
}

// WithoutRestarts forgets all that came before the last restart.
func (a Attempt) WithoutRestarts() Attempt {
	a.history = a.lastTry()
	return a
}

// CanMove reports whether a move in a direction would be made.
func (s State) CanMove(dir world.Dir) bool { return !s.Won() && s.planStep(dir).refusal == NotRefused }

// Stuck reports whether the puzzle is not won, and every move would be refused.
func (s State) Stuck() bool {
	dirs := world.Dirs()
	return !s.Won() && !slices.ContainsFunc(dirs[:], s.CanMove)
}
