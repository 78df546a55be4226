package world

import (
	"fmt"
	"slices"
	"testing"
)

func TestClassicWorkedExamples(t *testing.T) {
	far := Cell{12, 12}
	hook := []Cell{{7, 5}, {8, 5}, {8, 4}, {7, 4}, {6, 4}}
	for _, tc := range []struct {
		name          string
		before        []Cell
		limit         int
		heading, turn Dir
		apple         Cell
		after         []Cell
		limitAfter    int
		events        Events
	}{
		{"first move", []Cell{{4, 4}}, 5, None, East, far, []Cell{{5, 4}, {4, 4}}, 5, Events{}},
		{"wrap", []Cell{{15, 4}, {14, 4}}, 5, East, None, far, []Cell{{0, 4}, {15, 4}, {14, 4}}, 5, Events{}},
		{
			"eat", []Cell{{8, 4}, {7, 4}, {6, 4}, {5, 4}, {4, 4}}, 5, East, None, Cell{9, 4},
			[]Cell{{9, 4}, {8, 4}, {7, 4}, {6, 4}, {5, 4}, {4, 4}}, 6, Events{{Ate: true}},
		},
		{
			"eat while unrolling", []Cell{{5, 4}, {4, 4}}, 5, East, None, Cell{6, 4},
			[]Cell{{6, 4}, {5, 4}, {4, 4}}, 6, Events{{Ate: true}},
		},
		{"bite the body", hook, 5, West, North, far, []Cell{{7, 4}, {7, 5}, {8, 5}}, 3, Events{{Hit: true}}},
		{"bite the tail", hook[:4], 4, West, North, far, []Cell{{7, 4}, {7, 5}, {8, 5}}, 3, Events{{Hit: true}}},
		{
			"bite and eat", hook, 5, West, North, Cell{7, 4},
			[]Cell{{7, 4}, {7, 5}, {8, 5}, {8, 4}}, 4, Events{{Ate: true, Hit: true}},
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := New(Classic(16, 16), 1)
			placeSnake(w, 0, tc.heading, tc.limit, tc.before...)
			replaceItems(w, Item{Cell: tc.apple})
			events := w.Step(Turns{tc.turn})
			s := w.Snake(0)
			got := bodyOf(s)
			if !slices.Equal(got, tc.after) || s.Limit() != tc.limitAfter || events != tc.events {
				t.Errorf("got %v limit %d %+v, want %v limit %d %+v",
					got, s.Limit(), events, tc.after, tc.limitAfter, tc.events)
			}
			if moved := appleOf(w) != tc.apple; moved != tc.events[0].Ate {
				t.Errorf("apple moved: %v", moved)
			}
		})
	}
}

func TestClassicStandsStillThenUnrolls(t *testing.T) {
	w := New(Classic(16, 16), 1)
	replaceItems(w, Item{Cell: Cell{0, 0}})
	w.Step(Turns{})
	if got := bodyOf(w.Snake(0)); !slices.Equal(got, []Cell{{4, 4}}) {
		t.Fatalf("with no turn the snake is %v", got)
	}
	for _, want := range []int{2, 3, 4, 5, 5} {
		w.Step(Turns{West})
		if w.Snake(0).Len() != want {
			t.Fatalf("size %d, want %d", w.Snake(0).Len(), want)
		}
	}
}

func TestClassicWrapsAtEveryEdge(t *testing.T) {
	for _, d := range Dirs() {
		w := New(Classic(16, 16), 1)
		for range 16 {
			w.Step(Turns{d})
		}
		if head := w.Snake(0).Head(); head != (Cell{4, 4}) {
			t.Errorf("16 steps %v end at %v", d, head)
		}
	}
}

func TestClassicAppleFallsEvenlyOnAllButTheHead(t *testing.T) {
	w := New(Classic(10, 10), 1)
	placeSnake(w, 0, East, 5, Cell{6, 4}, Cell{5, 4}, Cell{4, 4})
	counts := map[Cell]int{}
	for range 99_000 {
		replaceItems(w)
		w.food.afterMove(w, true)
		counts[appleOf(w)]++
	}
	if counts[Cell{6, 4}] != 0 || len(counts) != 99 {
		t.Fatalf("apples fell on %d cells, %d on the head", len(counts), counts[Cell{6, 4}])
	}
	for c, n := range counts {
		if n < 850 || n > 1150 {
			t.Errorf("%v got %d apples, want about 1000", c, n)
		}
	}
}

// The figures are SplitMix64's published output for this seed.
func TestRandomIsPinned(t *testing.T) {
	r := NewRandom(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := r.Next(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	w := New(Classic(16, 16), 1)
	allocs := testing.AllocsPerRun(1, func() {
		for range 5000 {
			w.Step(spiral(w))
		}
	})
	if allocs != 0 || w.Snake(0).Apples() == 0 {
		t.Errorf("%v allocations, %d apples", allocs, w.Snake(0).Apples())
	}
}

func BenchmarkStep(b *testing.B) {
	for _, length := range []int{10, 10_000} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			w := New(Classic(200, 200), 1)
			step := func() {
				w.snakes[0].limit = length
				w.Step(spiral(w))
			}
			for range length {
				step()
			}
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
		})
	}
}
