package bot

import (
	"slices"
	"testing"

	"snake/internal/world"
)

// solve plays one seeded game of Walls, and returns its steps.
func solve(tb testing.TB, columns, rows, seed int) int {
	tb.Helper()
	w := world.New(world.Walls(columns, rows), uint64(seed))
	for filler := NewFiller(w.Board()); !w.Over(); {
		w.Step(world.Turns{filler.Turn(w, 0)})
	}
	if w.Snake(0).Len() != columns*rows {
		tb.Fatalf("seed %d on %dx%d: %+v at length %d", seed, columns, rows, w.Snake(0).Crash(), w.Snake(0).Len())
	}
	return w.Steps()
}

// The bounds allow for the luck of so few games. BenchmarkFiller has the true means.
func TestFillerFillsTheBoardQuickly(t *testing.T) {
	for _, series := range []struct{ side, games, meanBelow int }{{10, 300, 940}, {16, 20, 4700}, {30, 10, 42_000}} {
		steps := 0
		for seed := range series.games {
			steps += solve(t, series.side, series.side, seed)
		}
		if mean := steps / series.games; mean >= series.meanBelow {
			t.Errorf("it takes %d steps on %dx%[2]d, want under %d", mean, series.side, series.meanBelow)
		}
	}
}

// This is why it cannot lose, wherever the next apple falls. With little effort,
// most moves are made before the search has arrived.
func TestFillerLiesOnAWalkOfTheWholeBoardWheneverItEats(t *testing.T) {
	for _, series := range []struct{ columns, rows, games int }{{6, 6, 200}, {6, 10, 100}, {12, 6, 50}, {16, 16, 4}} {
		for seed := range series.games {
			w := world.New(world.Walls(series.columns, series.rows), uint64(seed))
			filler := NewFiller(w.Board())
			filler.effort = []int{filler.effort, 1, 10, 50}[seed%4]
			for !w.Over() {
				events := w.Step(world.Turns{filler.Turn(w, 0)})
				if events[0].Hit || events[0].Ate && !liesOnAWholeWalk(w.Board(), w.Snake(0)) {
					t.Fatalf("seed %d on %dx%d: no whole walk at step %d", seed, series.columns, series.rows, w.Steps())
				}
			}
		}
	}
}

func TestFillerSpreadsALongSearchOverSeveralDecisions(t *testing.T) {
	w := world.New(world.Walls(30, 30), 0)
	filler := NewFiller(w.Board())
	longest := 0
	allowed := filler.effort + w.Board().Area() // it finishes the step that it is on
	for before := 0; !w.Over(); before = len(filler.search.steps) {
		if filler.made == 0 && len(filler.plan) == 0 { // a new search
			before = 0
		}
		w.Step(world.Turns{filler.Turn(w, 0)})
		if tried := len(filler.search.steps) - before; tried > allowed {
			t.Fatalf("decision %d tried %d steps", w.Steps(), tried)
		}
		longest = max(longest, len(filler.search.steps))
	}
	if longest <= allowed {
		t.Errorf("the longest search, of %d steps, needed no spreading", longest)
	}
}

// liesOnAWholeWalk builds a tree of blocks to fit the snake, and walks round it.
// It knows nothing of posts or rings, so it does not share their mistakes.
func liesOnAWholeWalk(board *world.Board, snake *world.Snake) bool {
	joined := treeToFit(board, snake)
	tail := snake.At(snake.Len() - 1)
	at := tail
	for walked := range board.Area() {
		if walked > 0 && at == tail || walked < snake.Len() && at != snake.At(snake.Len()-1-walked) {
			return false
		}
		circle, cross := waysOut(at)
		if joined[borderBetween(at, cross)] {
			at = cross
		} else {
			at = circle
		}
	}
	return at == tail
}

// treeToFit keeps the snake's choice at each border that it has passed, and
// then joins whichever blocks are still apart.
func treeToFit(board *world.Board, snake *world.Snake) (joined map[blockBorder]bool) {
	joined = map[blockBorder]bool{}
	parents := map[world.Cell]world.Cell{}
	root := func(block world.Cell) world.Cell {
		for parent, found := parents[block]; found; parent, found = parents[block] {
			block = parent
		}
		return block
	}
	join := func(b blockBorder) (wereApart bool) {
		one := root(b[0])
		other := root(b[1])
		if one != other {
			parents[one] = other
		}
		return one != other
	}
	for behind := 1; behind < snake.Len(); behind++ {
		_, cross := waysOut(snake.At(behind))
		border := borderBetween(snake.At(behind), cross)
		joined[border] = snake.At(behind-1) == cross
		if joined[border] {
			join(border)
		}
	}
	for i := range board.Area() {
		_, cross := waysOut(board.CellAt(i))
		border := borderBetween(board.CellAt(i), cross)
		if _, chosen := joined[border]; !chosen && board.Contains(cross) {
			joined[border] = join(border)
		}
	}
	return joined
}

// blockBorder is two blocks that lie side by side, by their top left cells.
type blockBorder [2]world.Cell

func borderBetween(a, b world.Cell) blockBorder {
	border := blockBorder{{X: a.X &^ 1, Y: a.Y &^ 1}, {X: b.X &^ 1, Y: b.Y &^ 1}}
	if a.X > b.X || a.Y > b.Y {
		slices.Reverse(border[:])
	}
	return border
}

func waysOut(c world.Cell) (circle, cross world.Cell) {
	ways := [2][2][2]world.Dir{
		{{world.South, world.West}, {world.West, world.North}},
		{{world.East, world.South}, {world.North, world.East}},
	}[c.Y%2][c.X%2]
	return c.Toward(ways[0]), c.Toward(ways[1])
}
