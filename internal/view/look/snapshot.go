package look

import "snake/internal/world"

// Snapshot is a board and what is on it at one moment.
type Snapshot struct {
	Board  *world.Board
	Ground Ground
	Snakes []Snake
	Items  []world.Item
}

// Snake is a snake in a snapshot.
type Snake struct {
	Body    []world.Segment // head first
	Heading world.Dir
	Crash   world.Crash
}

// Dead reports whether the snake has crashed.
func (s *Snake) Dead() bool { return s.Crash.Into != world.Nothing }

// SnapshotOf copies the present state of a world.
func SnapshotOf(w *world.World) Snapshot {
	snapshot := Snapshot{Board: w.Board(), Items: w.Items(), Snakes: make([]Snake, w.Snakes())}
	for i := range snapshot.Snakes {
		snake := w.Snake(i)
		// The spare place lets a look add the cell that the tail has just left.
		body := make([]world.Segment, snake.Len(), snake.Len()+1)
		for behind := range body {
			body[behind] = snake.Segment(behind)
		}
		snapshot.Snakes[i] = Snake{Body: body, Heading: snake.Heading(), Crash: snake.Crash()}
	}
	return snapshot
}
