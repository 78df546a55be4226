package bot

import (
	"slices"

	"snake/internal/world"
)

// Solver fills an empty, walled board of even sides, and cannot lose: it keeps
// to the lanes. For each apple it tries all routes side by side, a step at a
// time, and keeps only the tidiest one to each cell.
type Solver struct {
	lanes
	plan []world.Dir // backwards

	// The state of a search, kept for its memory.
	freeAt      []int // by mark: the step at which the present body has left it
	steps       []step
	front, next []route
	best        []int // by cell: an index into next, plus one
}

// route is a way that the snake could go from here.
type route struct {
	at     int
	last   int    // in steps
	opened int    // how many new posts it has gone to; going back leaves no holes
	marks  bitset // the cells and posts that it is on
}

type step struct {
	dir    world.Dir
	before int
}

type bitset []uint64

func (b bitset) has(i int) bool { return b[i/64]&(1<<(i%64)) != 0 }
func (b bitset) add(i int)      { b[i/64] |= 1 << (i % 64) }

// NewSolver makes a solver for a board.
func NewSolver(board *world.Board) *Solver {
	return &Solver{lanes: newLanes(board), freeAt: make([]int, marks(board)), best: make([]int, board.Area())}
}

// Turn chooses the next move. The solver must have made all the moves before it.
func (s *Solver) Turn(w *world.World, _ int) world.Dir {
	if len(s.plan) == 0 {
		s.search(w)
	}
	dir := s.plan[len(s.plan)-1]
	s.plan = s.plan[:len(s.plan)-1]
	return dir
}

// search always ends: a route in the lanes always has a way on, and never
// crosses itself, so it meets the apple before it has covered the board.
func (s *Solver) search(w *world.World) {
	board, snake := w.Board(), w.Snake(0)
	clear(s.freeAt)
	for behind := snake.Len() - 1; behind >= 0; behind-- {
		cell := board.Index(snake.At(behind))
		for _, mark := range []int{cell, s.posts[cell][0], s.posts[cell][1]} {
			s.freeAt[mark] = snake.Limit() - behind
		}
	}
	start := route{at: board.Index(snake.Head()), last: -1, marks: make(bitset, len(s.freeAt)/64+1)}
	s.occupy(&start)
	s.front, s.steps = append(s.front[:0], start), s.steps[:0]

	cell, _ := w.Apple()
	apple := board.Index(cell)
	for time := 0; ; time++ {
		s.extend(time)
		if i := slices.IndexFunc(s.front, func(r route) bool { return r.at == apple }); i >= 0 {
			for at := s.front[i].last; at >= 0; at = s.steps[at].before {
				s.plan = append(s.plan, s.steps[at].dir)
			}
			return
		}
	}
}

// extend takes every route one step further.
func (s *Solver) extend(time int) {
	s.next = s.next[:0]
	for i := range s.front {
		from := &s.front[i]
		on := func(mark int) bool { return time < s.freeAt[mark] || from.marks.has(mark) }
		for _, exit := range s.exits[from.at] {
			switch {
			case on(exit.to):
			case on(exit.twin):
				s.offer(from, exit, from.opened)
			case !on(exit.post):
				s.offer(from, exit, from.opened+1)
			}
		}
	}
	for i := range s.next {
		s.best[s.next[i].at] = 0
	}
	s.front, s.next = s.next, s.front
}

// offer keeps a longer route, unless one as tidy leads to the same cell.
func (s *Solver) offer(from *route, exit lane, opened int) {
	if s.best[exit.to] == 0 {
		s.next = slices.Grow(s.next, 1)[:len(s.next)+1] // with the bitset of an old route, to be used again
		s.best[exit.to] = len(s.next)
	} else if s.next[s.best[exit.to]-1].opened <= opened {
		return
	}
	r := &s.next[s.best[exit.to]-1]
	*r = route{exit.to, len(s.steps), opened, append(r.marks[:0], from.marks...)}
	s.occupy(r)
	s.steps = append(s.steps, step{exit.dir, from.last})
}

func (s *Solver) occupy(r *route) {
	r.marks.add(r.at)
	r.marks.add(s.posts[r.at][0])
	r.marks.add(s.posts[r.at][1])
}
