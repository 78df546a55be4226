package bot

import (
	"cmp"
	"slices"

	"snake/internal/world"
)

// Filler fills an empty, walled board of even sides, and cannot lose: it keeps
// to the lanes, and has no ring whenever it eats.
//
// The type lanes explains rings. The filler may close a ring on its way, if the tail will open that ring again
// before the snake eats. There is only one apple, so the tail is sure to keep moving until then. Every move
// that the filler makes begins some route that ends without a ring.
type Filler struct {
	search *laneSearch
	plan   []world.Dir
	made   int // the moves made during an unfinished search; all its routes begin with them
	effort int // the steps that a decision may try; a longer search goes on in the next
}

// NewFiller makes a filler for a board.
func NewFiller(board *world.Board) *Filler {
	// On 30x30, this effort finds the way to nearly every apple in one decision.
	return &Filler{search: newLaneSearch(board), effort: 7000}
}

// Turn chooses the next move. The filler must have made all the moves before it.
func (s *Filler) Turn(w *world.World, _ int) world.Dir {
	if len(s.plan) == 0 {
		s.plan = s.think(w)
	}
	dir := s.plan[0]
	s.plan = s.plan[1:]
	return dir
}

// think returns the way to the apple or, if that takes too much effort, one move.
func (s *Filler) think(w *world.World) []world.Dir {
	search := s.search
	if s.made == 0 {
		search.begin(w)
	}
	enough := len(search.steps) + s.effort
	for !search.finished() && len(search.steps) < enough {
		search.extend()
	}
	if search.arrived() {
		way := search.tidiestWay()[s.made:]
		s.made = 0
		return way
	}
	dir := search.moveOf(s.favourite(w.Board()), s.made)
	search.front = slices.DeleteFunc(search.front, func(r route) bool { return search.moveOf(r, s.made) != dir })
	s.made++
	return []world.Dir{dir}
}

// favourite is the route without a ring that has come nearest to the apple.
func (s *Filler) favourite(board *world.Board) route {
	apple := board.CellAt(s.search.apple)
	distance := func(r route) int {
		at := board.CellAt(r.at)
		return max(at.X-apple.X, apple.X-at.X) + max(at.Y-apple.Y, apple.Y-at.Y)
	}
	return slices.MinFunc(s.search.front, func(a, b route) int {
		return cmp.Or(a.ringFor-b.ringFor, distance(a)-distance(b), a.opened-b.opened)
	})
}
