package world

import "slices"

// lay replaces snake i with the given body, head first.
func lay(w *World, i int, heading Dir, limit int, body ...Cell) {
	s := &w.snakes[i]
	s.length, s.limit, s.heading = 0, limit, heading
	for _, c := range slices.Backward(body) {
		w.pushHead(i, c)
	}
}

func bodyOf(s *Snake) []Cell {
	body := make([]Cell, s.Len())
	for i := range body {
		body[i] = s.At(i)
	}
	return body
}

// helix steers a snake over every cell of a wrapping board without a hit.
func helix(w *World) Turns {
	if w.Steps()%w.Board().Columns == w.Board().Columns-1 {
		return Turns{South}
	}
	return Turns{East}
}
