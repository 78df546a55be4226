package world

import (
	"slices"
	"testing"
)

func TestQueue(t *testing.T) {
	for _, tc := range []struct {
		name        string
		heading     Dir
		typed, want []Dir
	}{
		{"three turns in one step", North, []Dir{West, South, East}, []Dir{West, South, East}},
		{"a reversal is dropped", East, []Dir{West}, nil},
		{"a U-turn takes two steps", East, []Dir{North, West}, []Dir{North, West}},
		{"a repeat uses no step", East, []Dir{East, North, North, South, East}, []Dir{North, East}},
		{"four are held", East, []Dir{North, East, North, East, North}, []Dir{North, East, North, East}},
		{"any direction starts", None, []Dir{West}, []Dir{West}},
	} {
		var q Queue
		for _, d := range tc.typed {
			q.Push(d, tc.heading)
		}
		var got []Dir
		for d := q.Pop(); d != None; d = q.Pop() {
			got = append(got, d)
		}
		if !slices.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", tc.name, got, tc.want)
		}
	}
}
