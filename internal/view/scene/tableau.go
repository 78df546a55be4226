package scene

import "snake/internal/world"

// Tableau is a board and what is on it: all that a look needs, to draw a game
// or a picture of one.
type Tableau struct {
	Board  *world.Board
	Snakes []Snake
	Items  []world.Item
}

// Snake is a snake in a tableau.
type Snake struct {
	Body    []world.Segment // head first
	Heading world.Dir
	Crash   world.Crash
}

// Dead reports whether it has crashed.
func (s *Snake) Dead() bool { return s.Crash.Into != world.Nothing }

// TableauOf is a world as it stands.
func TableauOf(w *world.World) Tableau {
	t := Tableau{Board: w.Board(), Items: w.Items(), Snakes: make([]Snake, w.Snakes())}
	for i := range t.Snakes {
		s := w.Snake(i)
		body := make([]world.Segment, s.Len(), s.Len()+1) // with room for the cell it has left
		for behind := range body {
			body[behind] = s.Segment(behind)
		}
		t.Snakes[i] = Snake{body, s.Heading(), s.Crash()}
	}
	return t
}
