package garden

import (
	"slices"
	"testing"
	"time"

	"snake/internal/view/look"
	"snake/internal/view/scene"
	"snake/internal/view/scene/scenetest"
	"snake/internal/world"
)

func puzzleSketch(rows ...string) look.Snapshot {
	board := look.Sketch(rows)
	board.Snakes[0].Exact = true
	return board
}

func flipMove() look.Move {
	before := puzzleSketch("..>>Ef", ">>^...")
	return look.Move{Kind: look.Flip, Before: before, After: puzzleSketch("..v<<<", "W<<..."), Dir: world.East}
}

func winningMove() look.Move {
	before := puzzleSketch("..>>EB", ">>^...")
	after := puzzleSketch("..>>>E", ".>^...")
	after.Items = before.Items
	return look.Move{Kind: look.Glide, Before: before, After: after, Dir: world.East}
}

func undoMove() look.Move {
	return look.Move{Kind: look.Undo, Before: puzzleSketch("..>>>E", ">>^..."), After: puzzleSketch("..>>Ea", ">>^...")}
}

func TestAFlipRunsAlongTheBody(t *testing.T) {
	move := flipMove()
	f := filmMove(move)
	var visited []world.Cell
	for now, moving := time.Duration(0), true; moving; now += 10 * time.Millisecond {
		var place vec
		place, moving = f.placeOf(f.isHead, now)
		visited = append(visited, world.Cell{X: round(place.x), Y: round(place.y)})
	}
	var want []world.Cell
	for _, segment := range move.Before.Snakes[0].Body {
		want = append(want, segment.Cell)
	}
	if got := slices.Compact(visited); !slices.Equal(got, want) {
		t.Errorf("the head went through %v, want %v", got, want)
	}
}

func TestAWinningSnakeGoesDownTheBurrow(t *testing.T) {
	f := filmMove(winningMove())
	var cellsInSight []int
	for now, moving := time.Duration(0), true; moving; now += 10 * time.Millisecond {
		var picture *scene.Scene
		picture, moving = f.canvas.Frame(now)
		cells := map[world.Cell]bool{}
		for _, shape := range picture.Shapes {
			at := world.Cell(scenetest.Centre(shape.Visible()).Sub(f.layout.area.Min).Div(f.layout.side))
			if shape.Loose && at != (world.Cell{X: 5}) {
				cells[at] = true
			}
		}
		cellsInSight = append(cellsInSight, len(cells))
	}
	if got, want := slices.Compact(cellsInSight), []int{6, 5, 4, 3, 2, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the body covered %v cells, want %v", got, want)
	}
	if slices.ContainsFunc(f.canvas.Scene().Shapes, f.isHead) {
		t.Error("the head lies on the burrow")
	}
}

func TestAnUndoOfAnythingButAGlideIsAJump(t *testing.T) {
	start := puzzleSketch("......", "E.....")
	for name, move := range map[string]look.Move{
		"flip":    flipMove(),
		"win":     winningMove(),
		"restart": {Before: flipMove().Before, After: start},
	} {
		f := filmMove(look.Move{Kind: look.Undo, Before: move.After, After: move.Before})
		if _, moving := f.canvas.Frame(0); moving {
			t.Errorf("the undo of a %s moves", name)
		}
	}
}

func TestEveryMoveEndsAsMotionOffShowsItAndAllocatesNothing(t *testing.T) {
	for _, move := range []look.Move{flipMove(), winningMove(), undoMove()} {
		f := filmMove(move)
		if allocations := testing.AllocsPerRun(3, func() { f.canvas.Frame(moveTime / 2) }); allocations > 0 {
			t.Errorf("kind %d: %v allocations in a frame", move.Kind, allocations)
		}
		c := scenetest.Begin(scenetest.UsualView())
		NewLook(&f.art, false).Draw(c, look.Game{Move: &move})
		want, moving := c.Frame(0)
		got, stillMoving := f.canvas.Frame(time.Second)
		if moving || stillMoving || !slices.Equal(got.Shapes, want.Shapes) {
			t.Errorf("kind %d: moving %v and %v, or the pictures differ", move.Kind, moving, stillMoving)
		}
	}
}
