package world

import "testing"

func withAssists(rules Rules, seats ...int) Rules {
	for _, seat := range seats {
		rules.Starts[seat].Assisted = true
	}
	return rules
}

// faceToFace puts two snakes on either side of the free cell (11,10).
func faceToFace(rules Rules) *World {
	w := New(rules, 1)
	replaceItems(w)
	placeSnake(w, 0, East, 2, Cell{10, 10}, Cell{9, 10})
	placeSnake(w, 1, West, 2, Cell{12, 10}, Cell{13, 10})
	return w
}

func TestAnAssistedSnakeWaitsAtAWallAndLosesNothing(t *testing.T) {
	for _, rules := range []Rules{Versus(2, 0), Feast(Versus(2, 0), 99, 6), Together(Versus(2, 0), 99, 6)} {
		w := New(withAssists(rules, 0), 1)
		placeSnake(w, 0, North, 20, Cell{9, 0}, Cell{9, 1})
		first := w.Step(Turns{})[0]
		second := w.Step(Turns{})[0]
		s := w.Snake(0)
		if first != (Event{Hit: true}) || second != (Event{Hit: true, Stalled: true}) || s.Limit() != 20 {
			t.Errorf("got %+v, then %+v, and a limit of %d", first, second, s.Limit())
		}
		w.Step(Turns{East})
		if !s.Alive() || s.Head() != (Cell{10, 0}) {
			t.Errorf("after a turn it is at %v, %+v", s.Head(), s.Crash())
		}
	}
}

func TestAnAssistedSnakeGivesWay(t *testing.T) {
	for assisted := range 2 {
		w := faceToFace(withAssists(Versus(2, 0), assisted))
		w.Step(Turns{})
		if w.Over() || w.Snake(1-assisted).Head() != (Cell{11, 10}) || w.Snake(assisted).Head() == (Cell{11, 10}) {
			t.Errorf("with seat %d assisted, the heads are at %v and %v",
				assisted, w.Snake(0).Head(), w.Snake(1).Head())
		}
	}
}

func TestTwoAssistedSnakesTakeTurnsToGiveWay(t *testing.T) {
	for step := range 2 {
		w := faceToFace(withAssists(Versus(2, 0), 0, 1))
		w.steps = step
		events := w.Step(Turns{})
		if w.Over() || events[step].Hit || !events[1-step].Hit {
			t.Errorf("at step %d, got %+v", step, events)
		}
	}
}

func TestTeammatesPassThroughEachOther(t *testing.T) {
	w := faceToFace(Together(Versus(2, 0), 4, 6))
	w.items.add(Item{Cell: Cell{11, 10}})
	w.Step(Turns{})
	if apples := w.Snake(0).Apples() + w.Snake(1).Apples(); apples != 1 || len(w.Items()) != 6 {
		t.Errorf("they ate %d, and left %v", apples, w.Items())
	}
	for !w.Over() {
		if w.Step(Turns{}).Any().Hit {
			t.Fatal("a hit at step", w.Steps())
		}
	}
	if winner, _ := w.Outcome(); winner != nobody || w.Snake(0).Head() != (Cell{14, 10}) {
		t.Errorf("snake %d won, and the first is at %v", winner, w.Snake(0).Head())
	}
}

func TestATeammateDoesNotHideASnakesOwnBody(t *testing.T) {
	w := New(Together(Versus(2, 0), 99, 6), 1)
	placeSnake(w, 0, West, 9, Cell{7, 5}, Cell{8, 5}, Cell{8, 4}, Cell{7, 4}, Cell{6, 4})
	placeSnake(w, 1, North, 9, Cell{7, 3}, Cell{7, 4})
	w.Step(Turns{North})
	if got := w.Snake(0).Crash().Into; got != Itself {
		t.Errorf("it hit obstacle %d", got)
	}
}

func TestATeammateOnTheStartDelaysNoReturn(t *testing.T) {
	w := New(Together(Versus(2, 0), 99, 1), 1)
	placeSnake(w, 0, North, 5, Cell{9, 0})
	placeSnake(w, 1, East, 5, Cell{3, 4})
	w.Step(Turns{})
	if !w.Step(Turns{})[0].Respawned {
		t.Error("it is still out")
	}
}
