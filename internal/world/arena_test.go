package world

import (
	"slices"
	"testing"
)

// seenFrom turns a cell of the board so that a start comes to lie where the first one does.
func seenFrom(seat int, board *Board, c Cell) Cell {
	if seat >= 2 && board.Columns == board.Rows {
		c = Cell{c.Y, board.Columns - 1 - c.X}
	} else if seat >= 2 {
		c.X = board.Columns - 1 - c.X
	}
	if seat%2 == 1 {
		return board.Opposite(c)
	}
	return c
}

func TestEveryArenaIsAlikeFromEachStart(t *testing.T) {
	for _, arena := range Arenas() {
		rules := arena.Round(4, 0)
		board := &rules.Board
		first := rules.Starts[0]
		for seat, start := range rules.Starts {
			seen := func(c Cell) Cell { return seenFrom(seat, board, c) }
			ahead := start.Cell.Toward(start.Heading)
			if seen(start.Cell) != first.Cell || seen(ahead) != first.Cell.Toward(first.Heading) {
				t.Errorf("%s: start %d differs", arena.Name, seat)
			}
			for i := range board.Area() {
				c := board.CellAt(i)
				if board.GroundAt(c) != board.GroundAt(seen(c)) || seen(board.twin(c)) != board.twin(seen(c)) {
					t.Errorf("%s: %v differs for seat %d", arena.Name, c, seat)
				}
			}
		}
	}
}

func TestThreeSnakesTakeEachStartInTurn(t *testing.T) {
	for _, arena := range Arenas() {
		for seat := range 3 {
			var had []Start
			for round := range 3 {
				had = append(had, arena.Round(3, round).Starts[seat])
			}
			for _, start := range arena.Round(3, 0).Starts {
				if !slices.Contains(had, start) {
					t.Errorf("%s: seat %d never has %v", arena.Name, seat, start)
				}
			}
		}
	}
}

func TestACrashInAFeastCostsLengthAndAMoment(t *testing.T) {
	w := New(Feast(Versus(2, 0), 12, 6), 1)
	placeSnake(w, 0, North, 20, Cell{9, 0}, Cell{9, 1})
	s := w.Snake(0)
	if !w.Step(Turns{})[0].Hit || s.Alive() || s.Limit() != 15 || w.Over() {
		t.Fatalf("limit %d, over: %v", s.Limit(), w.Over())
	}
	for !w.Step(Turns{})[0].Respawned && !w.Over() {
		if s.Len() != 0 {
			t.Fatal("its body stays")
		}
	}
	if w.Steps() != 7 || !s.Alive() || s.Len() != 1 || s.Head() != (Cell{4, 4}) || !s.Resting() {
		t.Errorf("at step %d it is at %v", w.Steps(), s.Head())
	}
	for !w.Over() {
		w.Step(Turns{})
	}
	if winner, _ := w.Outcome(); winner != 0 || w.Steps() != 12 || len(w.Items()) != 4 {
		t.Errorf("snake %d won at step %d, among %v", winner, w.Steps(), w.Items())
	}
}
