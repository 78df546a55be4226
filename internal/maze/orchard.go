package maze

import "snake/internal/world"

// orchard lists the cells where food may fall, in reading order. A snake cannot
// back out of a dead end, so they are the cells that lie on a loop, in a part of
// the maze that the start leads to and that is larger than the snake will get.
// Saved games depend on the exact result.
func orchard(board *world.Board, start world.Cell, longest int) (cells []world.Cell) {
	s := loopSearch{board: board, longest: longest, order: make([]int, board.Area()), fertile: make([]bool, board.Area())}
	s.visit(board.Index(start))
	for i, fertile := range s.fertile {
		if fertile {
			cells = append(cells, board.CellAt(i))
		}
	}
	return cells
}

// loopSearch is Hopcroft and Tarjan's search for biconnected components: the
// parts of a maze that no single cell can cut in two.
type loopSearch struct {
	board   *world.Board
	longest int
	order   []int // by board index: when it was first visited, from 1
	visited int
	pending []int // visited, and in no finished part yet
	fertile []bool
}

// visit returns the earliest cell in order that can be reached from at or below it.
func (s *loopSearch) visit(at int) (earliest int) {
	s.visited++
	s.order[at], earliest = s.visited, s.visited
	s.pending = append(s.pending, at)
	for _, dir := range world.Dirs() {
		cell, open := s.board.Ahead(s.board.CellAt(at), dir)
		if !open {
			continue
		}
		next := s.board.Index(cell)
		if s.order[next] > 0 {
			earliest = min(earliest, s.order[next])
			continue
		}
		mark := len(s.pending)
		below := s.visit(next)
		earliest = min(earliest, below)
		if below >= s.order[at] {
			s.finish(append(s.pending[mark:], at))
			s.pending = s.pending[:mark]
		}
	}
	return earliest
}

func (s *loopSearch) finish(part []int) {
	if len(part) > s.longest {
		for _, i := range part {
			s.fertile[i] = true
		}
	}
}
