package bot

import (
	"slices"

	"snake/internal/world"
)

// laneSearch finds a way to the apple. It tries all routes side by side, a step
// at a time, and keeps only the best one to each cell.
//
// It always arrives: a route without a ring always has a way on without one,
// and never crosses itself, so it meets the apple before it has covered the board.
type laneSearch struct {
	lanes
	longestRing int // the most steps that a ring may stay closed; more is slow, and seldom helps
	detour      int // how much longer than the shortest route a tidier one may be

	apple    int
	freeAt   []int // by mark: the depth at which the tail has left it
	depth    int   // the length of every route
	front    []route
	steps    []step    // the steps of every route so far
	arrivals []arrival // the shortest first

	// These are kept between searches only to reuse their memory.
	next       []route
	extensions []extension
	best       []int // by cell: an index into extensions, plus one
}

// route is a way that the snake could go from where the search began.
type route struct {
	rank
	at    int
	last  int    // the index of its last move in laneSearch.steps
	marks bitset // the cells and posts that it is on
}

// rank is the measure that routes to the same cell are compared by.
type rank struct {
	ringFor int // the steps until its last ring opens, or 0 if it has none
	opened  int // how many new posts it has gone to; going back leaves no holes
}

// beats compares rings first, so a route without a ring loses only to another route without one.
func (a rank) beats(b rank) bool {
	if a.ringFor != b.ringFor {
		return a.ringFor < b.ringFor
	}
	return a.opened < b.opened
}

// extension is a route and one more move, before its marks have been copied.
type extension struct {
	rank
	from *route
	exit *lane
}

// arrival is a route that has come to the apple.
type arrival struct {
	length, last, opened int
}

type step struct {
	dir    world.Dir
	before int
}

type bitset []uint64

func (b bitset) has(i int) bool { return b[uint(i)/64]&(1<<(uint(i)%64)) != 0 }
func (b bitset) add(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }

func newLaneSearch(board *world.Board) *laneSearch {
	return &laneSearch{
		lanes:       newLanes(board),
		longestRing: board.Columns + board.Rows,
		detour:      (board.Columns + board.Rows) / 3,
		freeAt:      make([]int, marks(board)),
		steps:       make([]step, 0, 32*board.Area()), // growing it would slow a decision
		best:        make([]int, board.Area()),
	}
}

// begin starts from a snake that has no ring.
func (s *laneSearch) begin(w *world.World) {
	board := w.Board()
	snake := w.Snake(0)
	clear(s.freeAt)
	for behind := snake.Len() - 1; behind >= 0; behind-- {
		for _, mark := range s.marksOf(board.Index(snake.At(behind))) {
			s.freeAt[mark] = snake.Limit() - behind
		}
	}
	start := route{at: board.Index(snake.Head()), last: -1, marks: make(bitset, len(s.freeAt)/64+1)}
	for _, mark := range s.marksOf(start.at) {
		start.marks.add(mark)
	}
	apple, _ := w.Apple()
	s.apple = board.Index(apple)
	s.front = append(s.front[:0], start)
	s.steps = s.steps[:0]
	s.depth = 0
	s.arrivals = s.arrivals[:0]
}

func (s *laneSearch) marksOf(cell int) [3]int {
	return [3]int{cell, s.posts[cell][0], s.posts[cell][1]}
}

func (s *laneSearch) arrived() bool { return len(s.arrivals) > 0 }

func (s *laneSearch) finished() bool {
	return s.arrived() && s.depth >= s.arrivals[0].length+s.detour
}

// extend takes every route one step further.
func (s *laneSearch) extend() {
	s.extensions = s.extensions[:0]
	for i := range s.front {
		from := &s.front[i]
		for j := range s.exits[from.at] {
			exit := &s.exits[from.at][j]
			if after, allowed := s.judge(from, exit); allowed {
				s.offer(extension{after, from, exit})
			}
		}
	}
	s.advance()
}

// judge says how a route would stand after a move, and whether it may make it.
func (s *laneSearch) judge(from *route, exit *lane) (after rank, allowed bool) {
	if s.depth < s.freeAt[exit.to] || from.marks.has(exit.to) {
		return after, false
	}
	after = rank{max(from.ringFor-1, 0), from.opened}
	switch {
	case from.marks.has(exit.twin): // back along its own way
	case from.marks.has(exit.post): // a ring of its own, which may outlast the route
		return after, false
	case s.depth < s.freeAt[exit.twin]: // back along the body's way
	default:
		after.opened++
		after.ringFor = max(after.ringFor, s.freeAt[exit.post]-s.depth)
	}
	if exit.to == s.apple {
		return after, after.ringFor == 0
	}
	return after, after.ringFor <= s.longestRing
}

// offer keeps an extension, unless one as good leads to the same cell.
func (s *laneSearch) offer(e extension) {
	best := s.best[e.exit.to]
	switch {
	case best == 0:
		s.extensions = append(s.extensions, e)
		s.best[e.exit.to] = len(s.extensions)
	case e.beats(s.extensions[best-1].rank):
		s.extensions[best-1] = e
	}
}

// advance makes the extensions into the new front.
func (s *laneSearch) advance() {
	s.depth++
	s.next = slices.Grow(s.next[:0], len(s.extensions))
	for _, e := range s.extensions {
		s.best[e.exit.to] = 0
		last := len(s.steps)
		s.steps = append(s.steps, step{e.exit.dir, e.from.last})
		if e.exit.to == s.apple {
			s.arrivals = append(s.arrivals, arrival{s.depth, last, e.opened})
			continue
		}
		s.next = s.next[:len(s.next)+1] // with the bitset of an old route, to be used again
		r := &s.next[len(s.next)-1]
		r.rank = e.rank
		r.at = e.exit.to
		r.last = last
		r.marks = append(r.marks[:0], e.from.marks...)
		r.marks.add(e.exit.to)
		r.marks.add(e.exit.post)
	}
	s.front, s.next = s.next, s.front
}

// tidiestWay is the moves of the arrival that leaves the fewest holes, in which
// later apples would be slow to reach.
func (s *laneSearch) tidiestWay() []world.Dir {
	tidiest := slices.MinFunc(s.arrivals, func(a, b arrival) int { return a.opened - b.opened })
	way := make([]world.Dir, 0, tidiest.length)
	for at := tidiest.last; at >= 0; at = s.steps[at].before {
		way = append(way, s.steps[at].dir)
	}
	slices.Reverse(way)
	return way
}

// moveOf is the move that a route makes after so many others.
func (s *laneSearch) moveOf(r route, after int) world.Dir {
	at := r.last
	for range s.depth - after - 1 {
		at = s.steps[at].before
	}
	return s.steps[at].dir
}
