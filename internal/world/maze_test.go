package world

import "testing"

// twoRooms has a wall at (6,4), and portals at (4,2) and (9,9) on its far edge.
func twoRooms(foodCells ...Cell) *World {
	board := Board{Columns: 10, Rows: 10, Wraps: true, Ground: make([]Ground, 100)}
	board.Portals = [][2]Cell{{{4, 2}, {9, 9}}}
	board.Ground[46] = Solid
	board.Ground[24] = Portal
	board.Ground[99] = Portal
	return New(Maze(board, Cell{4, 4}, foodCells, 5), 1)
}

func TestWallKills(t *testing.T) {
	w := twoRooms(Cell{0, 0})
	w.Step(Turns{East})
	w.Step(Turns{})
	if !w.Over() || w.Snake(0).Crash() != (Crash{Wall, Cell{6, 4}}) {
		t.Errorf("got %+v", w.Snake(0).Crash())
	}
}

func TestPortalKeepsTheHeadingAndWorksBothWays(t *testing.T) {
	board := twoRooms(Cell{0, 0}).Board()
	for _, tc := range []struct {
		from Cell
		dir  Dir
		to   Cell
	}{{Cell{4, 3}, North, Cell{9, 8}}, {Cell{3, 2}, East, Cell{0, 9}}} {
		there, open := board.Ahead(tc.from, tc.dir)
		if back, _ := board.Ahead(there, tc.dir.Reverse()); !open || there != tc.to || back != tc.from {
			t.Errorf("%v from %v leads to %v, and back to %v", tc.dir, tc.from, there, back)
		}
	}
}

// ring is a world whose snake can eat everything by heading south.
func ring(quota int) *World {
	var column []Cell
	for y := range 40 {
		column = append(column, Cell{0, y})
	}
	return New(Maze(Board{Columns: 20, Rows: 40, Wraps: true}, Cell{}, column, quota), 1)
}

func TestQuotaWins(t *testing.T) {
	w := ring(4)
	for !w.Over() {
		w.Step(Turns{South})
	}
	if winner, _ := w.Outcome(); winner != 0 || w.Snake(0).Apples() != 4 {
		t.Errorf("winner %d with %d apples", winner, w.Snake(0).Apples())
	}
}

func TestBonusIsWorthItsTimeLeft(t *testing.T) {
	w := ring(20)
	for w.Snake(0).Apples() < 3 {
		if _, worth := w.Bonus(); worth != 0 {
			t.Fatal("a bonus before the third apple")
		}
		w.Step(Turns{South})
	}
	at, worth := w.Bonus()
	away := (at.Y - w.Snake(0).Head().Y + 40) % 40
	for range away {
		w.Step(Turns{})
	}
	if s := w.Snake(0); worth != 45 || s.Bonuses() != worth-away+1 || s.Limit() != StartingLimit+s.Apples() {
		t.Errorf("worth %d at %d steps gave %d, and a limit of %d", worth, away, s.Bonuses(), s.Limit())
	}
}

func TestBonusExpires(t *testing.T) {
	w := ring(20)
	for w.Snake(0).Apples() < 3 {
		w.Step(Turns{South})
	}
	w.Step(Turns{East})
	for left := 44; left >= 0; left-- {
		if _, worth := w.Bonus(); worth != left {
			t.Fatalf("worth %d, want %d", worth, left)
		}
		w.Step(Turns{South})
	}
}

func TestABonusIsTakenOnce(t *testing.T) {
	w := twoRooms(Cell{0, 0})
	w.items.add(Item{Kind: BonusFruit, Cell: Cell{4, 5}, Number: 30})
	events := w.Step(Turns{South})
	if _, left := w.Bonus(); events != (Events{{Bonus: int32(w.Snake(0).Bonuses())}}) || left != 0 {
		t.Errorf("got %+v, and it is still worth %d", events, left)
	}
	for range 10 {
		if w.Step(Turns{})[0].Bonus > 0 {
			t.Fatal("taken again on the way round")
		}
	}
}

func TestAppleAndBonusNeverShareACell(t *testing.T) {
	here := Cell{0, 0}
	there := Cell{1, 0}
	w := twoRooms(here, there)
	for range 50 {
		replaceItems(w, Item{Kind: BonusFruit, Cell: here, Number: 30})
		w.food.afterMove(w, true)
		if appleOf(w) != there {
			t.Fatal("the apple fell on the bonus")
		}
		replaceItems(w)
		w.food.afterMove(w, true)
		if at, worth := w.Bonus(); worth > 0 && at == appleOf(w) {
			t.Fatal("the bonus fell on the apple")
		}
	}
}
