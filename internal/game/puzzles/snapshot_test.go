package puzzles

import (
	"math/rand/v2"
	"testing"

	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
	"snake/internal/world"
)

// A look draws a hole where a segment's heading does not lead to it from the cell behind.
func TestAGlidingTailComesFromTheCellThatItHasLeft(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, chapter := range puzzle.Chapters() {
		for _, level := range chapter.Levels {
			state := level.Start()
			move := look.Move{After: snapshotOf(state)}
			for _, dir := range puzzle.Solve(t.Context(), state).Moves {
				bump := world.Dirs()[random.IntN(4)]
				if _, outcome := state.Move(bump); outcome.Refused() {
					move = moveOf(move.After, state, bump, outcome)
				}
				var outcome puzzle.Outcome
				state, outcome = state.Move(dir)
				move = moveOf(move.After, state, dir, outcome)
				before, after := move.Before.Snakes[0].Body, move.After.Snakes[0].Body
				if move.Kind != look.Glide || len(after) != len(before) {
					continue
				}
				left, tail := before[len(before)-1], after[len(after)-1]
				if reached, _ := level.Board().Ahead(left.Cell, tail.Heading); reached != tail.Cell {
					t.Fatalf("%s: a tail from %v to %v heads for %v", level.Name, left.Cell, tail.Cell, reached)
				}
			}
		}
	}
}
