package maze

import "snake/internal/world"

// findFoodCells lists the cells where food may fall, in reading order. A snake
// cannot back out of a dead end, so they are the cells that lie on a loop, in a
// part of the maze that the start leads to and that is larger than the snake
// will get. Saved games depend on the exact result.
func findFoodCells(board *world.Board, start world.Cell, longest int) []world.Cell {
	area := board.Area()
	s := loopSearch{
		board:    board,
		longest:  longest,
		order:    make([]int32, area),
		getsFood: make([]bool, area),
		path:     make([]pathStep, 0, area),
		pending:  make([]int32, 0, area),
	}
	s.run(start)
	cells := make([]world.Cell, 0, s.visited)
	for i, getsFood := range s.getsFood {
		if getsFood {
			cells = append(cells, board.CellAt(i))
		}
	}
	return cells
}

// loopSearch is Hopcroft and Tarjan's search for biconnected components: the
// parts of a maze that no single cell can cut in two. It keeps its own stack,
// since the path can take in every cell.
type loopSearch struct {
	board    *world.Board
	longest  int
	order    []int32 // by board index: when it was first visited, from 1
	visited  int32
	path     []pathStep
	pending  []int32 // visited, and in no finished part yet
	getsFood []bool
}

// pathStep is a cell on the path from the start.
type pathStep struct {
	index    int32
	earliest int32 // the lowest order that this cell, or one after it on the path, leads to
	mark     int32 // its place in pending
	tried    int32 // how many directions have been tried
}

func (s *loopSearch) run(start world.Cell) {
	dirs := world.Dirs()
	s.enter(s.board.Index(start))
	for len(s.path) > 0 {
		here := &s.path[len(s.path)-1]
		if int(here.tried) == len(dirs) {
			s.leave()
			continue
		}
		cell, open := s.board.Ahead(s.board.CellAt(int(here.index)), dirs[here.tried])
		here.tried++
		next := s.board.Index(cell)
		switch {
		case !open:
		case s.order[next] > 0:
			here.earliest = min(here.earliest, s.order[next])
		default:
			s.enter(next)
		}
	}
}

func (s *loopSearch) enter(index int) {
	s.visited++
	s.order[index] = s.visited
	s.path = append(s.path, pathStep{index: int32(index), earliest: s.visited, mark: int32(len(s.pending))})
	s.pending = append(s.pending, int32(index))
}

func (s *loopSearch) leave() {
	left := s.path[len(s.path)-1]
	s.path = s.path[:len(s.path)-1]
	if len(s.path) == 0 {
		return
	}
	above := &s.path[len(s.path)-1]
	above.earliest = min(above.earliest, left.earliest)
	if left.earliest >= s.order[above.index] {
		s.finish(append(s.pending[left.mark:], above.index))
		s.pending = s.pending[:left.mark]
	}
}

func (s *loopSearch) finish(part []int32) {
	if len(part) > s.longest {
		for _, i := range part {
			s.getsFood[i] = true
		}
	}
}
