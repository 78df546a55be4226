package puzzles

import (
	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
	"snake/internal/world"
)

// snapshotOf describes a state to a look.
func snapshotOf(state puzzle.State) look.Snapshot {
	board := state.Puzzle().Board()
	snapshot := look.Snapshot{Board: board, Snakes: []look.Snake{snakeOf(state)}}
	for i := range board.Area() {
		item, isItem := look.PuzzleItem(state.At(board.CellAt(i)))
		if !isItem {
			continue
		}
		item.Cell = board.CellAt(i)
		if item.Kind == look.OpenBurrow && state.FruitLeft() > 0 {
			item.Kind = look.ClosedBurrow
		}
		snapshot.Items = append(snapshot.Items, item)
	}
	return snapshot
}

func snakeOf(state puzzle.State) look.Snake {
	snake := look.Snake{Heading: state.Heading(0), Exact: true}
	heading := world.None
	for i, cell := range state.Body() {
		// The tail has no heading of its own, so it points the way of the segment before it.
		if own := state.Heading(i); own != world.None {
			heading = own
		}
		snake.Body = append(snake.Body, world.Segment{Cell: cell, Heading: heading})
	}
	return snake
}

// moveOf describes to a look the move that has led to a state.
func moveOf(before look.Snapshot, after puzzle.State, dir world.Dir, outcome puzzle.Outcome) look.Move {
	move := look.Move{Kind: look.Glide, Before: before, After: snapshotOf(after), Dir: dir}
	switch {
	case outcome.Refused():
		move.Kind = look.Refused
		move.After = before
	case outcome.Flipped:
		move.Kind = look.Flip
	default:
		keepTailHeading(before.Snakes[0].Body, move.After.Snakes[0].Body)
	}
	for i, item := range move.After.Items {
		if outcome.Pushed && item.Cell == outcome.BoulderTo {
			move.After.Items[i].Dir = dir
		}
	}
	return move
}

// keepTailHeading gives the tail the heading that it came into its cell with, which a state does not remember.
// Without it, a look would take a tail that has rounded a corner for one that has come through a portal.
func keepTailHeading(before, after []world.Segment) {
	tail := len(after) - 1
	if heading := before[tail-1].Heading; heading != world.None {
		after[tail].Heading = heading
	}
}
