package look

import (
	"slices"

	"snake/internal/world"
)

// Snapshot is a board and what is on it at one moment.
type Snapshot struct {
	Board  *world.Board
	Ground Ground
	Snakes []Snake
	Items  []world.Item

	Turned   bool                  // a Rotation has turned it
	Assisted [world.MaxSnakes]bool // these snakes wear a mark
}

// IsPuzzle reports whether the player counts the cells of this board.
func (s Snapshot) IsPuzzle() bool { return len(s.Snakes) > 0 && s.Snakes[0].Exact }

// HasItem reports whether an item of a kind lies on a cell.
func (s Snapshot) HasItem(kind world.ItemKind, at world.Cell) bool {
	return slices.ContainsFunc(s.Items, func(item world.Item) bool { return item.Kind == kind && item.Cell == at })
}

// InBurrow reports whether a puzzle's snake has entered the burrow.
func (s Snapshot) InBurrow() bool {
	return s.IsPuzzle() && s.HasItem(OpenBurrow, s.Snakes[0].Body[0].Cell)
}

// Snake is a snake in a snapshot. A still picture needs only Body and Heading.
type Snake struct {
	Body    []world.Segment // head first
	Heading world.Dir
	Crash   world.Crash

	Mirror  bool // it copies the first snake
	Exact   bool // the player counts its cells, as in a puzzle, so no tail is drawn outside them
	Sick    bool // it has eaten bad fruit
	Resting bool // it will stand still in the next step

	// The other fields are for animation.
	Moves       int           // how many cells its head has been on
	Vacated     world.Segment // the cell that its tail has just left, if HasVacated is set
	HasVacated  bool
	TailLeaving bool                 // it has unrolled, so its tail is on the way out of its cell
	Blocked     [world.West + 1]bool // by direction: a step that way would hit something
}

// Dead reports whether the snake has crashed.
func (s *Snake) Dead() bool { return s.Crash.Into != world.Nothing }

// SnapshotOf copies the present state of a world.
func SnapshotOf(w *world.World) Snapshot {
	snapshot := Snapshot{Board: w.Board(), Items: w.Items(), Snakes: make([]Snake, w.Snakes())}
	for i := range snapshot.Snakes {
		snapshot.Snakes[i] = snakeOf(w, i)
	}
	return snapshot
}

func snakeOf(w *world.World, i int) Snake {
	s := w.Snake(i)
	snake := Snake{
		Body:        make([]world.Segment, s.Len()),
		Heading:     s.Heading(),
		Crash:       s.Crash(),
		Mirror:      i >= w.Players(),
		Sick:        w.Sick(i) > 0,
		Resting:     s.Resting(),
		Moves:       s.Moves(),
		TailLeaving: s.Len() >= s.Limit() || s.Len() != s.Moves(),
	}
	for behind := range snake.Body {
		snake.Body[behind] = s.Segment(behind)
	}
	if s.Len() == 0 {
		return snake
	}
	if s.Moves() > s.Len() && s.At(s.Len()) != s.At(s.Len()-1) {
		snake.Vacated = s.Segment(s.Len())
		snake.HasVacated = true
	}
	for _, d := range world.Dirs() {
		snake.Blocked[d] = w.Blocked(i, d)
	}
	return snake
}
