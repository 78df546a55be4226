package world

import "testing"

func TestMovesAreSimultaneous(t *testing.T) {
	type placed struct {
		heading Dir
		body    []Cell
	}
	east := placed{East, []Cell{{10, 10}, {9, 10}}}
	for name, tc := range map[string]struct {
		other            placed
		alive, alsoAlive bool
	}{
		"meeting on a cell":   {placed{West, []Cell{{12, 10}, {13, 10}}}, false, false},
		"meeting at an angle": {placed{North, []Cell{{11, 11}, {11, 12}}}, false, false},
		"swapping places":     {placed{West, []Cell{{11, 10}, {12, 10}}}, false, false},
		"a tail that leaves":  {placed{North, []Cell{{11, 9}, {11, 10}}}, false, true},
		"side by side":        {placed{East, []Cell{{10, 11}, {9, 11}}}, true, true},
	} {
		for first := range 2 {
			w := New(Versus(2, 0), 1)
			placeSnake(w, first, east.heading, 2, east.body...)
			placeSnake(w, 1-first, tc.other.heading, 2, tc.other.body...)
			w.Step(Turns{})
			if w.Snake(first).Alive() != tc.alive || w.Snake(1-first).Alive() != tc.alsoAlive {
				t.Errorf("%s, from seat %d: %+v and %+v", name, first, w.Snake(0).Crash(), w.Snake(1).Crash())
			}
		}
	}
}

func TestAFallenSnakeLeavesTheBoard(t *testing.T) {
	w := New(Versus(3, 0), 1)
	for w.Snake(0).Alive() {
		w.Step(Turns{North})
	}
	head := w.Snake(0).Head()
	if !w.Held(head) || w.Over() {
		t.Fatal("it should lie there for a step, with two still playing")
	}
	w.Step(Turns{})
	if w.Held(head) {
		t.Error("it is still in the way")
	}
}

func TestARoundCanBeDrawn(t *testing.T) {
	w := New(Versus(2, 0), 1)
	for !w.Over() {
		w.Step(Turns{North, South})
	}
	if winner, _ := w.Outcome(); winner != -1 {
		t.Errorf("snake %d wins, though both hit the wall at once", winner)
	}
}

func TestAFallenSnakeMeetsNoHead(t *testing.T) {
	w := New(Versus(3, 0), 1)
	w.snakes[0].crash = Crash{Into: Wall}
	placeSnake(w, 1, West, 2, Cell{1, 0}, Cell{2, 0})
	if w.Step(Turns{}).Any().Hit {
		t.Errorf("the corner is empty, but got %+v", w.Snake(1).Crash())
	}
}
