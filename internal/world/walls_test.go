package world

import (
	"slices"
	"testing"
)

func TestWallsEndsAtTheEdge(t *testing.T) {
	for d, want := range map[Dir]Cell{North: {4, -1}, East: {16, 4}, South: {4, 16}, West: {-1, 4}} {
		w := New(Walls(16, 16), 1)
		for range 20 {
			w.Step(Turns{d})
		}
		if winner, over := w.Outcome(); !over || winner != -1 || w.Snake(0).Crash() != (Crash{Wall, want}) {
			t.Errorf("going %v: over %v, winner %d, %+v", d, over, winner, w.Snake(0).Crash())
		}
	}
}

func TestWallsEndsOnTheTailCell(t *testing.T) {
	w := New(Walls(16, 16), 1)
	body := []Cell{{7, 5}, {8, 5}, {8, 4}, {7, 4}}
	placeSnake(w, 0, West, 4, body...)
	events := w.Step(Turns{North})
	s := w.Snake(0)
	if !events[0].Hit || s.Crash() != (Crash{Itself, Cell{7, 4}}) || !slices.Equal(bodyOf(s), body) {
		t.Errorf("%+v, %+v, body %v", events, s.Crash(), bodyOf(s))
	}
}

// circuit follows a closed path through every cell of a board with even sides.
func circuit(w *World) Turns {
	head := w.Snake(0).Head()
	board := w.Board()
	switch {
	case head.X == 0 && head.Y > 0:
		return Turns{North}
	case head.Y%2 == 0 && head.X < board.Columns-1:
		return Turns{East}
	case head.Y%2 == 1 && (head.X > 1 || head.Y == board.Rows-1):
		return Turns{West}
	}
	return Turns{South}
}

func TestWallsIsWonByFillingTheBoard(t *testing.T) {
	for seed := range uint64(20) {
		w := New(Walls(10, 10), seed)
		for !w.Over() {
			if apple, _ := w.Apple(); w.Held(apple) {
				t.Fatalf("seed %d: the apple at %v is under the snake", seed, apple)
			}
			w.Step(circuit(w))
		}
		_, hasApple := w.Apple()
		if winner, _ := w.Outcome(); winner != 0 || w.Snake(0).Len() != 100 || w.Snake(0).Apples() != 95 || hasApple {
			t.Errorf("seed %d: winner %d, size %d, %d apples", seed, winner, w.Snake(0).Len(), w.Snake(0).Apples())
		}
	}
}
