package world

import "slices"

// Snake is one snake. Only World.Step changes it.
type Snake struct {
	// trail is a ring buffer: the head was at trail[n%len(trail)] after move n.
	trail []trailEntry
	// lastVisit has, by board index, the move on which the head last entered each
	// cell. A cell is held while that move is among the last length moves, so
	// shortening a snake frees any number of cells without touching them.
	lastVisit []int
	columns   int // of the board

	head    Cell // also in the trail, but quicker to read here
	moves   int  // the start counts as move 1, so that 0 can mean "never"
	length  int
	limit   int
	heading Dir
	crash   Crash

	peak       int
	apples     int
	goodApples int
	bonuses    int

	assisted    bool // it waits where it would have crashed
	stalled     bool // its last step was such a wait
	rest        int  // the steps for which it will stand still, unless it is turned
	respawnStep int  // the step at which it may come back after a crash
}

// trailEntry is a Segment, packed small.
type trailEntry struct {
	index   int32 // on the board
	heading Dir
	ate     bool
}

// Segment is a cell of a snake, as its head left it.
type Segment struct {
	Cell
	Heading Dir  // the direction in which the head came into the cell
	Ate     bool // the head found an apple there
}

func newSnake(board *Board, start Start, limit int) Snake {
	s := Snake{
		trail:     make([]trailEntry, board.Area()+1),
		lastVisit: make([]int, board.Area()),
		columns:   board.Columns,
		limit:     limit,
		heading:   start.Heading,
		peak:      1,
		assisted:  start.Assisted,
	}
	s.pushHead(start.Cell)
	return s
}

func (s *Snake) clone() Snake {
	clone := *s
	clone.trail = slices.Clone(s.trail)
	clone.lastVisit = slices.Clone(s.lastVisit)
	return clone
}

// Len is the number of cells the snake holds.
func (s *Snake) Len() int { return s.length }

// Limit is the length it is growing to.
func (s *Snake) Limit() int { return s.limit }

// Peak is the greatest length it has had.
func (s *Snake) Peak() int { return s.peak }

// Moves is how many cells its head has been on, the first included.
func (s *Snake) Moves() int { return s.moves }

// Apples is how many apples it has eaten.
func (s *Snake) Apples() int { return s.apples }

// GoodApples is how many of its apples have scored.
func (s *Snake) GoodApples() int { return s.goodApples }

// Bonuses is the points it has had from bonus fruit.
func (s *Snake) Bonuses() int { return s.bonuses }

// Resting reports whether it will stand still in the next step, unless it is turned.
func (s *Snake) Resting() bool { return s.rest > 0 }

// Heading is the direction of its last move.
func (s *Snake) Heading() Dir { return s.heading }

// Alive reports whether it still moves. A dead snake lies where it fell until the next step.
func (s *Snake) Alive() bool { return s.crash.Into == Nothing }

// Crash is how it died.
func (s *Snake) Crash() Crash { return s.crash }

// Head is its first cell.
func (s *Snake) Head() Cell { return s.head }

// At is the cell i places behind the head, for i below Len.
func (s *Snake) At(i int) Cell { return s.Segment(i).Cell }

// Segment is the segment i places behind the head. At Len it is the one that the
// tail has left, if the tail has left any.
func (s *Snake) Segment(i int) Segment {
	entry := s.entry(i)
	cell := Cell{int(entry.index) % s.columns, int(entry.index) / s.columns}
	return Segment{Cell: cell, Heading: entry.heading, Ate: entry.ate}
}

func (s *Snake) entry(behind int) *trailEntry { return &s.trail[(s.moves-behind)%len(s.trail)] }

func (s *Snake) indexOf(c Cell) int { return c.Y*s.columns + c.X }

// find reports whether the snake is on a cell, and how far behind its head the cell is.
func (s *Snake) find(c Cell) (behind int, held bool) {
	behind = s.moves - s.lastVisit[s.indexOf(c)]
	return behind, behind < s.length
}

// setSegment rewrites the segment i places behind the head.
func (s *Snake) setSegment(i int, to Segment) {
	index := s.indexOf(to.Cell)
	*s.entry(i) = trailEntry{index: int32(index), heading: to.Heading, ate: to.Ate}
	if i == 0 {
		s.head = to.Cell
	}
	if i < s.length {
		s.lastVisit[index] = s.moves - i
	}
}

// pushHead adds a cell at the front. The tail stays where it is until trimTail.
func (s *Snake) pushHead(c Cell) {
	s.moves++
	s.length++
	s.stalled = false
	s.setSegment(0, Segment{Cell: c, Heading: s.heading})
}

// trimTail drops the tail if the snake is over its limit.
func (s *Snake) trimTail() {
	s.length = min(s.length, s.limit)
	s.peak = max(s.peak, s.length)
}

// cutAt takes away one of the snake's cells and all the cells behind it.
func (s *Snake) cutAt(c Cell) {
	s.length, _ = s.find(c)
	s.limit = s.length
}

// eat counts what the head has just found.
func (s *Snake) eat(event Event) {
	s.bonuses += int(event.Bonus)
	if !event.Ate {
		return
	}
	s.entry(0).ate = true
	s.limit++
	s.apples++
	if !event.Wasted {
		s.goodApples++
	}
}
