package world

// Snake is one snake. Only World.Step changes it.
type Snake struct {
	trail   []footprint // a ring: the head was at trail[n%len] after move n
	columns int
	moves   int // the start counts as move 1, so 0 can mean "never"
	length  int
	limit   int
	peak    int
	apples  int
	bonuses int
	heading Dir
	crash   Crash

	rest    int  // the steps for which it will stand still, unless it is turned
	stalled bool // its last step was a hit that it survived by waiting
	sick    int  // the apples still to come that will score nothing
	wasted  int  // those that have scored nothing
	returns int  // the step at which it may come back after a crash
}

// footprint is one move of a head.
type footprint struct {
	index   int32 // on the board
	heading Dir
	ate     bool
}

// Segment is a cell of a snake, as its head left it.
type Segment struct {
	Cell
	Heading Dir  // in which the head came into it
	Ate     bool // the head found an apple there
}

// Crash is how a snake died.
type Crash struct {
	Into Obstacle
	At   Cell // off the board, if it hit the edge
}

// Obstacle is what a snake can run into.
type Obstacle uint8

// The obstacles.
const (
	Nothing Obstacle = iota
	Wall
	Itself
	Rival
	Reflection // the mirror snake
	Rock       // a Stone
	Skin       // a ShedSkin
	Lock       // a LockedApple
)

// Len is the number of cells the snake holds.
func (s *Snake) Len() int { return s.length }

// Limit is the length it is growing to.
func (s *Snake) Limit() int { return s.limit }

// Peak is the greatest length it has had.
func (s *Snake) Peak() int { return s.peak }

// Apples is how many it has eaten.
func (s *Snake) Apples() int { return s.apples }

// GoodApples is how many of those have scored.
func (s *Snake) GoodApples() int { return s.apples - s.wasted }

// Sick is how many of its next apples will score nothing.
func (s *Snake) Sick() int { return s.sick }

// Resting reports whether it will stand still in the next step, unless it is turned.
func (s *Snake) Resting() bool { return s.rest > 0 }

// Bonuses is the points it has had from bonus fruit.
func (s *Snake) Bonuses() int { return s.bonuses }

// Heading is the direction of its last move.
func (s *Snake) Heading() Dir { return s.heading }

// Alive reports whether it still moves. A dead snake lies where it fell until the next step.
func (s *Snake) Alive() bool { return s.crash.Into == Nothing }

// Crash is how it died.
func (s *Snake) Crash() Crash { return s.crash }

// Head is its first cell.
func (s *Snake) Head() Cell { return s.At(0) }

// At is the cell i places behind the head, for i below Len.
func (s *Snake) At(i int) Cell { return s.Segment(i).Cell }

// Segment is the one i places behind the head. At Len it is the one that the
// tail has left, if it has left any.
func (s *Snake) Segment(i int) Segment {
	f := s.trail[(s.moves-i)%len(s.trail)]
	return Segment{Cell{int(f.index) % s.columns, int(f.index) / s.columns}, f.heading, f.ate}
}

// setSegment rewrites the segment i places behind the head.
func (s *Snake) setSegment(i int, to Segment) {
	s.trail[(s.moves-i)%len(s.trail)] = footprint{int32(to.Y*s.columns + to.X), to.Heading, to.Ate}
}

// grow counts an apple that its head has just found.
func (s *Snake) grow() {
	s.trail[s.moves%len(s.trail)].ate = true
	s.apples++
	s.limit++
}

// Moves is how many cells its head has been on, the first included.
func (s *Snake) Moves() int { return s.moves }
