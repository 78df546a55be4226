package main

import (
	"context"
	"fmt"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// review is the measures of a solvable puzzle.
type review struct {
	puzzle.Difficulty
	unused  int          // floor and pieces that the solution never touches
	corners int          // of the walls; a ragged outline has many
	idle    []world.Cell // pieces that could be taken away
}

// newReview takes every measure but the idle pieces, which cost a search each.
// It fails if the puzzle has no solution, or too many states.
func newReview(p *puzzle.Puzzle, maxStates int) (r review, ok bool) {
	r.Difficulty = puzzle.MeasureWithin(context.Background(), p, maxStates)
	if r.Verdict != puzzle.Solvable {
		return r, false
	}
	r.unused = countUnused(p, r.Moves)
	r.corners = countCorners(p.Draft())
	return r, true
}

func (r review) String() string {
	return fmt.Sprintf("%s, par %d, bits %.1f, forks %d, unused %d, corners %d, idle %v, %v",
		r.Word(), len(r.Moves), r.Bits, r.Forks, r.unused, r.corners, r.idle, r.Moves)
}

// goal is the puzzle that a search aims for.
type goal struct {
	bits  float64
	forks int
	par   int // the most moves that are wanted
}

// What each measure is worth, in bits.
const (
	forkWorth     = 1.5
	moveCost      = 0.3 // so that the shorter of two equally deep puzzles wins
	extraMoveCost = 0.7 // for each move beyond the goal's par
	unusedCost    = 0.3
	cornerCost    = 0.15
	idleCost      = 3
)

// score says how promising a candidate is. Only a reader can say whether it is good.
// A measure earns nothing beyond the goal, so that it cannot make up for the other.
func (r review) score(wanted goal) float64 {
	par := len(r.Moves)
	score := min(r.Bits, wanted.bits) + forkWorth*float64(min(r.Forks, wanted.forks))
	score -= moveCost*float64(par) + extraMoveCost*float64(max(0, par-wanted.par))
	score -= unusedCost*float64(r.unused) + cornerCost*float64(r.corners)
	return score - idleCost*float64(len(r.idle))
}

// countUnused weighs the cells that the solution never enters. A piece that it
// never touches is only a wall in disguise, and weighs more than floor does.
func countUnused(p *puzzle.Puzzle, solution puzzle.Moves) (unused int) {
	const pieceWeight = 15
	draft := p.Draft()
	s := p.Start()
	for _, dir := range solution {
		if entered := draft.At(p.Board().Adjacent(s.Head(), dir)); entered.Portal() > 0 {
			for _, end := range draft.Find(entered) {
				draft.Set(end, maze.Wall)
			}
		}
		var outcome puzzle.Outcome
		s, outcome = s.Move(dir)
		draft.Set(outcome.Target, maze.Wall)
	}
	for _, tile := range draft.Tiles {
		switch tile {
		case maze.Wall, maze.Start:
		case maze.Floor:
			unused++
		default:
			unused += pieceWeight
		}
	}
	return unused
}

// findIdlePieces lists the pieces that could be taken away with no change of par.
func (r *review) findIdlePieces(p *puzzle.Puzzle, maxStates int) {
	for cell, simpler := range p.WithoutEachPiece() {
		solution := puzzle.SolveWithin(context.Background(), simpler.Start(), 4*maxStates)
		if solution.Verdict == puzzle.Unknown || len(solution.Moves) == len(r.Moves) {
			r.idle = append(r.idle, cell)
		}
	}
}
