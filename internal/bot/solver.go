package bot

import (
	"slices"

	"snake/internal/world"
)

// Solver fills an empty, walled board of even sides, and cannot lose: it keeps
// to the lanes, and has no ring whenever it eats. For each apple it tries all
// routes side by side, a step at a time, and keeps only the best one to each cell.
//
// On the way a route may close a ring with the present body, if the tail will
// have opened it again before the apple. Nothing can hold the tail back until
// then, as there is only the one apple.
type Solver struct {
	lanes
	longestRing int         // in steps until it opens; longer ones slow the search, and seldom help
	plan        []world.Dir // backwards

	// The state of a search, kept for its memory.
	apple       int
	freeAt      []int // by mark: the step at which the present body has left it
	steps       []step
	front, next []route
	best        []int // by cell: an index into next, plus one
}

// route is a way that the snake could go from here.
type route struct {
	standing
	at    int
	last  int    // in steps
	marks bitset // the cells and posts that it is on
}

// standing is what routes to the same cell are compared by.
type standing struct {
	ringFor int // the steps until its last ring opens, or 0 if it has none
	opened  int // how many new posts it has gone to; going back leaves no holes
}

// beats puts rings first, so that a route without one yields only to another such.
func (a standing) beats(b standing) bool {
	if a.ringFor != b.ringFor {
		return a.ringFor < b.ringFor
	}
	return a.opened < b.opened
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
	return &Solver{
		lanes:       newLanes(board),
		longestRing: board.Columns + board.Rows,
		freeAt:      make([]int, marks(board)),
		best:        make([]int, board.Area()),
	}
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

// search always ends: a route without a ring always has a way on without one,
// and never crosses itself, so it meets the apple before it has covered the board.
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
	s.apple = board.Index(cell)
	for time := 0; ; time++ {
		s.extend(time)
		if i := slices.IndexFunc(s.front, func(r route) bool { return r.at == s.apple }); i >= 0 {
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
		for _, exit := range s.exits[from.at] {
			if time < s.freeAt[exit.to] || from.marks.has(exit.to) {
				continue
			}
			after := standing{max(from.ringFor-1, 0), from.opened}
			switch {
			case from.marks.has(exit.twin): // back along its own way
			case from.marks.has(exit.post):
				continue // a ring of its own, which the tail would be too late to open
			case time < s.freeAt[exit.twin]: // back along the body's way
			default:
				after.opened++
				after.ringFor = max(after.ringFor, s.freeAt[exit.post]-time)
			}
			if s.allows(exit.to, after.ringFor) {
				s.offer(from, exit, after)
			}
		}
	}
	for i := range s.next {
		s.best[s.next[i].at] = 0
	}
	s.front, s.next = s.next, s.front
}

// allows reports whether a route may come to a cell with a ring that lasts so long.
func (s *Solver) allows(cell, ringFor int) bool {
	if cell == s.apple {
		return ringFor == 0
	}
	return ringFor <= s.longestRing
}

// offer keeps a longer route, unless one as good leads to the same cell.
func (s *Solver) offer(from *route, exit lane, after standing) {
	if s.best[exit.to] == 0 {
		s.next = slices.Grow(s.next, 1)[:len(s.next)+1] // with the bitset of an old route, to be used again
		s.best[exit.to] = len(s.next)
	} else if !after.beats(s.next[s.best[exit.to]-1].standing) {
		return
	}
	r := &s.next[s.best[exit.to]-1]
	*r = route{after, exit.to, len(s.steps), append(r.marks[:0], from.marks...)}
	s.occupy(r)
	s.steps = append(s.steps, step{exit.dir, from.last})
}

func (s *Solver) occupy(r *route) {
	r.marks.add(r.at)
	r.marks.add(s.posts[r.at][0])
	r.marks.add(s.posts[r.at][1])
}
