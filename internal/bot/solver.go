package bot

import (
	"cmp"
	"slices"

	"snake/internal/world"
)

// Solver fills an empty, walled board of even sides, and cannot lose: it keeps
// to the lanes, and has no ring whenever it eats.
//
// On the way it may close a ring, if the tail will have opened it again before
// the apple. Nothing can hold the tail back until then, as there is no other
// apple. And every move begins some route that ends without a ring.
type Solver struct {
	search *laneSearch
	made   int // the moves since the search began, with which all its routes begin
	effort int // the steps that a decision may try, before it moves with the search unfinished
}

// NewSolver makes a solver for a board.
func NewSolver(board *world.Board) *Solver {
	// On 30x30 this effort finishes all but about one search in fifty.
	return &Solver{search: newLaneSearch(board), effort: 10_000}
}

// Turn chooses the next move. The solver must have made all the moves before it.
func (s *Solver) Turn(w *world.World, _ int) world.Dir {
	search := s.search
	if s.made == 0 {
		search.begin(w)
	}
	for enough := len(search.steps) + s.effort; !search.arrived && len(search.steps) < enough; {
		search.extend()
	}
	dir := search.moveOf(s.favourite(w.Board()), s.made)
	search.front = slices.DeleteFunc(search.front, func(r route) bool { return search.moveOf(r, s.made) != dir })
	s.made++
	if search.arrived && s.made == search.depth {
		s.made = 0
	}
	return dir
}

// favourite is the route without a ring that has come nearest to the apple.
func (s *Solver) favourite(board *world.Board) route {
	apple := board.CellAt(s.search.apple)
	distance := func(r route) int {
		at := board.CellAt(r.at)
		return max(at.X-apple.X, apple.X-at.X) + max(at.Y-apple.Y, apple.Y-at.Y)
	}
	return slices.MinFunc(s.search.front, func(a, b route) int {
		return cmp.Or(a.ringFor-b.ringFor, distance(a)-distance(b), a.opened-b.opened)
	})
}
