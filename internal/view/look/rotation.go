package look

import (
	"image"

	"snake/internal/world"
)

// Rotation shows a board turned a quarter clockwise. The world knows nothing of it, so rules
// and replays are the same either way. A nil Rotation leaves the board upright.
type Rotation struct {
	// The turned board is kept, because a look remembers the picture of a board by its address.
	upright, turned *world.Board
}

// FitsBetterTurned reports whether a quarter turn gives a wide board clearly larger cells in a tall room.
func FitsBetterTurned(board *world.Board, room image.Point) bool {
	const leastGain = 1.15
	cellSide := func(columns, rows int) float64 {
		return min(float64(room.X)/float64(columns), float64(room.Y)/float64(rows))
	}
	return room.Y > room.X && cellSide(board.Rows, board.Columns) > leastGain*cellSide(board.Columns, board.Rows)
}

// ToScreen is how a direction of the world points on the screen.
func (r *Rotation) ToScreen(d world.Dir) world.Dir {
	if r == nil {
		return d
	}
	return d.Clockwise()
}

// ToWorld is the inverse of ToScreen.
func (r *Rotation) ToWorld(d world.Dir) world.Dir {
	if r == nil {
		return d
	}
	return d.Clockwise().Reverse()
}

// Apply is a snapshot as it is seen on the screen. It reuses the snapshot's snakes.
func (r *Rotation) Apply(s Snapshot) Snapshot {
	if r == nil {
		return s
	}
	if r.upright != s.Board {
		r.upright = s.Board
		r.turned = turnBoard(s.Board)
	}
	seen := s
	seen.Board = r.turned
	seen.Turned = true
	seen.Items = make([]world.Item, len(s.Items))
	for i, item := range s.Items {
		item.Cell = turnCell(item.Cell, s.Board)
		item.Dir = item.Dir.Clockwise()
		seen.Items[i] = item
	}
	for i := range seen.Snakes {
		turnSnake(&seen.Snakes[i], s.Board)
	}
	return seen
}

func turnCell(c world.Cell, upright *world.Board) world.Cell {
	return world.Cell{X: upright.Rows - 1 - c.Y, Y: c.X}
}

func turnBoard(upright *world.Board) *world.Board {
	turned := &world.Board{Columns: upright.Rows, Rows: upright.Columns, Wraps: upright.Wraps}
	if upright.Ground != nil {
		turned.Ground = make([]world.Ground, len(upright.Ground))
	}
	for i, ground := range upright.Ground {
		turned.Ground[turned.Index(turnCell(upright.CellAt(i), upright))] = ground
	}
	for _, pair := range upright.Portals {
		turned.Portals = append(turned.Portals, [2]world.Cell{turnCell(pair[0], upright), turnCell(pair[1], upright)})
	}
	return turned
}

func turnSnake(s *Snake, upright *world.Board) {
	for i := range s.Body {
		turnSegment(&s.Body[i], upright)
	}
	turnSegment(&s.Vacated, upright)
	s.Heading = s.Heading.Clockwise()
	s.Crash.At = turnCell(s.Crash.At, upright)
	blocked := s.Blocked
	for _, d := range world.Dirs() {
		s.Blocked[d.Clockwise()] = blocked[d]
	}
}

func turnSegment(s *world.Segment, upright *world.Board) {
	s.Cell = turnCell(s.Cell, upright)
	s.Heading = s.Heading.Clockwise()
}
