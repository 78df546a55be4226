package world

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// check runs a property from a fixed seed, unless -rapid.seed names another.
func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func drawGame(t *rapid.T, modes ...func(int, int) Rules) (Rules, uint64, []Dir) {
	side := rapid.IntRange(5, 12)
	rules := rapid.SampledFrom(modes).Draw(t, "mode")(side.Draw(t, "columns"), side.Draw(t, "rows"))
	turn := rapid.SampledFrom([]Dir{None, North, East, South, West})
	return rules, rapid.Uint64().Draw(t, "seed"), rapid.SliceOfN(turn, 100, 400).Draw(t, "turns")
}

func TestSnakeStaysWhole(t *testing.T) {
	check(t, func(t *rapid.T) {
		rules, seed, turns := drawGame(t, Classic, Walls)
		w := New(rules, seed)
		s := w.Snake(0)
		for _, turn := range turns {
			before := s.Heading()
			w.Step(Turns{turn})
			if before != None && s.Heading() == before.Reverse() {
				t.Fatalf("reversed from %v", before)
			}
			if s.Len() < 1 || s.Len() > s.Limit() {
				t.Fatalf("length %d, limit %d", s.Len(), s.Limit())
			}
			body := bodyOf(s)
			for i, c := range body[1:] {
				if slices.Contains(body[:i+1], c) || !adjacent(w.Board(), body[i], c) {
					t.Fatalf("body %v breaks at %v", body, c)
				}
			}
		}
	})
}

func adjacent(b *Board, from, to Cell) bool {
	dx := max(from.X-to.X, to.X-from.X)
	dy := max(from.Y-to.Y, to.Y-from.Y)
	if b.Wraps {
		dx = min(dx, b.Columns-dx)
		dy = min(dy, b.Rows-dy)
	}
	return dx+dy == 1
}

func sameState(a, b *World) bool {
	return slices.Equal(a.Items(), b.Items()) && slices.Equal(bodyOf(a.Snake(0)), bodyOf(b.Snake(0)))
}

func TestSameSeedSameGame(t *testing.T) {
	check(t, func(t *rapid.T) {
		rules, seed, turns := drawGame(t, Classic, Walls)
		a := New(rules, seed)
		b := New(rules, seed)
		for _, turn := range turns {
			if a.Step(Turns{turn}) != b.Step(Turns{turn}) || !sameState(a, b) {
				t.Fatalf("the games part at step %d", a.Steps())
			}
		}
	})
}

// The model is the written rules on a plain slice, with none of World's shortcuts.
func TestClassicMatchesAPlainModel(t *testing.T) {
	check(t, func(t *rapid.T) {
		rules, seed, turns := drawGame(t, Classic)
		w := New(rules, seed)
		body := []Cell{{4, 4}}
		limit := 5
		for _, turn := range append([]Dir{East}, turns...) {
			apple := appleOf(w)
			w.Step(Turns{turn})
			head, _ := rules.Board.Ahead(body[0], w.Snake(0).Heading())
			if i := slices.Index(body, head); i >= 0 {
				body = body[:i]
				limit = i
			}
			body = slices.Insert(body, 0, head)
			if head == apple {
				limit++
			}
			if len(body) > limit {
				body = body[:len(body)-1]
			}
			if got := bodyOf(w.Snake(0)); !slices.Equal(got, body) {
				t.Fatalf("got %v, want %v", got, body)
			}
			for i := range rules.Board.Area() {
				if c := rules.Board.CellAt(i); w.Held(c) != slices.Contains(body, c) {
					t.Fatalf("Held(%v) is wrong for %v", c, body)
				}
			}
		}
	})
}
