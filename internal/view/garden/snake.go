package garden

import (
	"slices"

	"snake/internal/view/look"
	"snake/internal/world"
)

// Places along a snake are measured in cells, forwards from where the head's
// cell begins. So the cell i behind the head runs from -i to 1-i.

// midCell is the place of the middle of the head's cell.
const midCell = 0.5

// These are the places of the tail's tip within its cell when a step comes.
const (
	restingTip = 0.15 // while the snake unrolls
	leavingTip = 0.65 // the tip is still plainly in the cell, since that cell may count as a hit
)

// snake is a snake as it is drawn between two steps.
type snake struct {
	// cells has the head first. After the body, it may have one more cell that the tail is drawn in.
	cells  []world.Segment
	length int
	course world.Dir // the direction in which the head will leave its cell

	skin          skin
	healthySkin   skin // the skin that it has when it is alive and well
	dead, resting bool
	assisted      bool
	coiled        bool // it is a puzzle's snake before the first move, which faces no way
}

// newSnake lays out the cells of one snake of a board. It has no skin yet.
func newSnake(board look.Snapshot, i int, course world.Dir) snake {
	from := &board.Snakes[i]
	s := snake{length: len(from.Body), course: course, dead: from.Dead()}
	s.coiled = from.Exact && s.length == 1
	s.cells = append(make([]world.Segment, 0, s.length+1), from.Body...)
	switch {
	case from.HasVacated:
		s.cells = append(s.cells, from.Vacated)
	case (s.length == 1 || s.length == 2) && !from.Exact:
		// The rules start a snake as a head alone. It is shown with a tail, which it pulls in as it sets off.
		heading := s.bendAt(s.length - 1).in
		behind := s.cells[s.length-1].Toward(heading.Reverse())
		if isFree(board, behind) {
			s.cells = append(s.cells, world.Segment{Cell: behind, Heading: heading})
		}
	}
	return s
}

// isFree reports whether a cell is floor with no item on it.
func isFree(board look.Snapshot, c world.Cell) bool {
	holdsItem := slices.ContainsFunc(board.Items, func(item world.Item) bool { return item.Cell == c })
	return board.Board.Contains(c) && board.Board.GroundAt(c) == world.Floor && !holdsItem
}

// courseOf is the direction in which a snake will leave its cell, given the turns that wait.
func courseOf(board look.Snapshot, i int, turns world.Turns) world.Dir {
	s := &board.Snakes[i]
	switch {
	case s.Mirror && !board.Snakes[0].Dead():
		return courseOf(board, 0, turns).Reverse()
	case !s.Dead() && turns[i].Turns(s.Heading):
		return turns[i]
	case s.Heading == world.None && len(s.Body) > 0:
		return startFacing(board, s.Body[0].Cell)
	}
	return s.Heading
}

// startFacing is the way that a snake faces before its first move. It prefers
// the world's east, then an open way ahead, and room for a tail behind.
func startFacing(board look.Snapshot, start world.Cell) world.Dir {
	ways := []world.Dir{world.East, world.South, world.West, world.North}
	if board.Turned {
		ways = []world.Dir{world.South, world.West, world.North, world.East}
	}
	best := ways[0]
	bestScore := 0
	for _, d := range ways {
		score := 0
		if _, open := board.Board.Ahead(start, d); open {
			score += 2
		}
		if isFree(board, start.Toward(d.Reverse())) {
			score++
		}
		if score > bestScore {
			best = d
			bestScore = score
		}
	}
	return best
}

// tipOf is where the tail's tip is when the next step comes.
func tipOf(s *look.Snake, view *snake) float64 {
	switch {
	case view.length == 1:
		return view.earliestTip()
	case s.TailLeaving:
		return float64(1-view.length) + leavingTip
	}
	return float64(1-view.length) + restingTip
}

// earliestTip is as far back as the tail can be drawn.
func (s *snake) earliestTip() float64 { return float64(1-len(s.cells)) + restingTip }

// bendAt is the way through the cell i behind the head.
func (s *snake) bendAt(i int) bend {
	b := bend{s.cells[i].Heading, s.course}
	if i > 0 {
		b.out = s.bendIn(i - 1)
	}
	if b.in == world.None || b.in == b.out.Reverse() { // the snake began there
		b.in = b.out
	}
	return b
}

// bendIn is the direction in which the snake enters the cell i behind the head.
func (s *snake) bendIn(i int) world.Dir {
	if s.cells[i].Heading == world.None {
		return s.bendAt(i).in
	}
	return s.cells[i].Heading
}

// parted reports whether a wrap or a portal lies between the cell i and the one behind it.
func (s *snake) parted(i int) bool {
	return i >= 0 && i+1 < len(s.cells) && s.cells[i+1].Toward(s.bendIn(i)) != s.cells[i].Cell
}

// settled is the range of cells that neither the head nor the tail can change before the next step.
func (s *snake) settled() (from, to int) { return 3, max(3, s.length-3) }

// snapTip is where to draw a tip. Beside a bend it keeps to the stages that the
// bend is drawn in, or the two would not meet.
func (s *snake) snapTip(tip float64) float64 {
	for i := max(0, s.length-2); i < len(s.cells); i++ {
		reached := tip < float64(1-i) && tip+taperLength > float64(-i)
		if reached && !s.bendAt(i).straight() {
			return float64(round(tip*tipStages)) / tipStages
		}
	}
	return tip
}
