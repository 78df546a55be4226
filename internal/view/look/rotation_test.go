package look

import (
	"image"
	"reflect"
	"testing"

	"snake/internal/world"
)

// busySnapshot has something in every field that a rotation must turn.
func busySnapshot() Snapshot {
	board := &world.Board{
		Columns: 3, Rows: 2,
		Ground:  []world.Ground{world.Solid, world.Floor, world.Portal, world.Floor, world.Floor, world.Portal},
		Portals: [][2]world.Cell{{{X: 2, Y: 0}, {X: 2, Y: 1}}},
	}
	snake := Snake{
		Body:    []world.Segment{{Cell: world.Cell{X: 1, Y: 0}, Heading: world.North}},
		Heading: world.West,
		Crash:   world.Crash{Into: world.Wall},
		Vacated: world.Segment{Cell: world.Cell{X: 1, Y: 1}, Heading: world.East},
	}
	snake.Blocked[world.West] = true
	item := world.Item{Cell: world.Cell{X: 0, Y: 1}, Dir: world.South}
	return Snapshot{Board: board, Snakes: []Snake{snake}, Items: []world.Item{item}}
}

func TestARotationTurnsEverythingOnABoard(t *testing.T) {
	board := &world.Board{
		Columns: 2, Rows: 3,
		Ground:  []world.Ground{world.Floor, world.Solid, world.Floor, world.Floor, world.Portal, world.Portal},
		Portals: [][2]world.Cell{{{X: 1, Y: 2}, {X: 0, Y: 2}}},
	}
	snake := Snake{
		Body:    []world.Segment{{Cell: world.Cell{X: 1, Y: 1}, Heading: world.East}},
		Heading: world.North,
		Crash:   world.Crash{Into: world.Wall, At: world.Cell{X: 1, Y: 0}},
		Vacated: world.Segment{Cell: world.Cell{X: 0, Y: 1}, Heading: world.South},
	}
	snake.Blocked[world.North] = true
	want := Snapshot{Board: board, Snakes: []Snake{snake}, Items: []world.Item{{Dir: world.West}}, Turned: true}

	if got := new(Rotation).Apply(busySnapshot()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v on %+v", got, got.Board)
	}
}

func TestARotationTurnsABoardOnlyOnce(t *testing.T) {
	var r Rotation
	snapshot := busySnapshot()
	if first, second := r.Apply(snapshot), r.Apply(snapshot); first.Board != second.Board {
		t.Error("each frame has a new board, whose picture must be painted afresh")
	}
}

func TestOnlyAClearGainInATallRoomTurnsABoard(t *testing.T) {
	for _, c := range []struct {
		board, room image.Point
		turns       bool
	}{
		{image.Pt(20, 14), image.Pt(480, 700), true},
		{image.Pt(20, 14), image.Pt(700, 720), false},
		{image.Pt(20, 20), image.Pt(480, 700), false},
		{image.Pt(14, 20), image.Pt(480, 700), false},
		{image.Pt(14, 20), image.Pt(700, 480), false},
	} {
		if got := FitsBetterTurned(&world.Board{Columns: c.board.X, Rows: c.board.Y}, c.room); got != c.turns {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
