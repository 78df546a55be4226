package puzzle

import (
	"context"
	"slices"

	"snake/internal/world"
)

// The solver gives up at whichever of these bounds it meets first.
const (
	MaxStates = 2_000_000
	MaxMemory = 128 << 20 // bytes of stored states; their index takes up to 32 MB more
)

// The bounds of a search that the player has not asked for, such as the one for a puzzle's par.
const (
	lightStates = 1_000_000
	lightMemory = 32 << 20 // their index takes up to 16 MB more
)

// Verdict says whether a puzzle can be won from some state.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // the search met its bound, or was cancelled
	Solvable                  // a shortest solution was found
	Unsolvable                // every state was tried
)

// Solution is what the solver found.
type Solution struct {
	Verdict Verdict
	Moves   Moves // a shortest way to win, if Solvable; from the start, its length is par
	States  int   // how many different states the search met
}

// Solve finds a shortest way to win from a state. It can take seconds, so the
// game calls it off the loop.
func Solve(ctx context.Context, from State) Solution { return SolveWithin(ctx, from, MaxStates) }

// SolveLightly is Solve in under a third of the memory, so it gives up sooner.
func SolveLightly(ctx context.Context, from State) Solution {
	return SolveWithin(ctx, from, min(lightStates, lightMemory/newStateSet(from).recordSize))
}

// cancelCheckInterval is how many states are expanded between looks at the context.
const cancelCheckInterval = 256

// SolveWithin is Solve with a smaller limit on the states. It searches breadth
// first, and the set of the states that it has met is also its queue.
func SolveWithin(ctx context.Context, from State, maxStates int) Solution {
	if from.Won() {
		return Solution{Verdict: Solvable}
	}
	seen := newStateSet(from)
	maxStates = min(maxStates, MaxStates, MaxMemory/seen.recordSize)
	seen.add(&from, 0, world.None)

	var current, next State
	for number := 0; number < seen.count; number++ {
		if number%cancelCheckInterval == 0 && ctx.Err() != nil {
			return Solution{Verdict: Unknown, States: seen.count}
		}
		seen.load(number, &current)
		for _, dir := range world.Dirs() {
			step := current.planStep(dir)
			if step.refusal != NotRefused {
				continue
			}
			if step.tile == Burrow {
				return Solution{Verdict: Solvable, Moves: append(movesTo(seen, number), dir), States: seen.count}
			}
			if seen.count >= maxStates {
				return Solution{Verdict: Unknown, States: seen.count}
			}
			next.copyFrom(&current)
			next.takeStep(step)
			seen.add(&next, number, dir)
		}
	}
	return Solution{Verdict: Unsolvable, States: seen.count}
}

// movesTo follows a state's parents back to the first state.
func movesTo(seen *stateSet, number int) (moves Moves) {
	for number != 0 {
		parent, dir := seen.origin(number)
		moves = append(moves, dir)
		number = parent
	}
	slices.Reverse(moves)
	return moves
}

// copyFrom reuses the state's own slices, so that the search makes no garbage.
func (s *State) copyFrom(other *State) {
	s.puzzle = other.puzzle
	s.body = append(s.body[:0], other.body...)
	s.boulders = append(s.boulders[:0], other.boulders...)
	s.taken = append(s.taken[:0], other.taken...)
	s.fruitLeft = other.fruitLeft
	s.keysLeft = other.keysLeft
}
