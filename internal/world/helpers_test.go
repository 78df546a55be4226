package world

import "slices"

// placeSnake replaces snake i with the given body, head first.
func placeSnake(w *World, i int, heading Dir, limit int, body ...Cell) {
	s := &w.snakes[i]
	s.length = 0
	s.limit = limit
	s.heading = heading
	for _, c := range slices.Backward(body) {
		s.pushHead(c)
	}
}

// replaceItems clears the floor, and puts the given items on it.
func replaceItems(w *World, items ...Item) {
	for _, item := range w.Items() {
		w.items.remove(item.Cell)
	}
	for _, item := range items {
		w.items.add(item)
	}
}

func appleOf(w *World) Cell {
	apple, _ := w.Apple()
	return apple
}

func bodyOf(s *Snake) []Cell {
	body := make([]Cell, s.Len())
	for i := range body {
		body[i] = s.At(i)
	}
	return body
}

// spiral steers a snake over every cell of a wrapping board without a hit.
func spiral(w *World) Turns {
	if w.Steps()%w.Board().Columns == w.Board().Columns-1 {
		return Turns{South}
	}
	return Turns{East}
}
