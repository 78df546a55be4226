package bot

import (
	"slices"

	"snake/internal/world"
)

// appleDistances is how far each cell is from the nearest apple, round walls and through
// portals, but taking no account of snakes.
type appleDistances struct {
	steps  []int        // by board index
	apples []world.Cell // the apples that the steps were measured from
	latest []world.Cell
	queue  []world.Cell
}

// update measures the distances again if the apples have changed.
func (s *appleDistances) update(w *world.World) {
	board := w.Board()
	s.latest = w.Apples(s.latest[:0])
	if s.steps != nil && slices.Equal(s.latest, s.apples) {
		return
	}
	s.apples = append(s.apples[:0], s.latest...)
	s.steps = slices.Repeat([]int{board.Area()}, board.Area())
	for _, apple := range s.apples {
		s.steps[board.Index(apple)] = 0
	}
	s.queue = append(s.queue[:0], s.apples...)
	for i := 0; i < len(s.queue); i++ {
		further := s.steps[board.Index(s.queue[i])] + 1
		for _, dir := range world.Dirs() {
			next, open := board.Ahead(s.queue[i], dir)
			if open && further < s.steps[board.Index(next)] {
				s.steps[board.Index(next)] = further
				s.queue = append(s.queue, next)
			}
		}
	}
}

func (s *appleDistances) from(w *world.World, c world.Cell) int { return s.steps[w.Board().Index(c)] }
