package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
)

func TestTheSearchFindsAPuzzleAndKeepsItsOutlineSymmetric(t *testing.T) {
	outlines, err := loadOutlines("outlines.txt")
	if err != nil {
		t.Fatal(err)
	}
	o := options{pieces: "SEaa", par: 12, minLength: 3, maxLength: 5, steps: 200, maxStates: 1000, carve: true}
	s := search{options: o, outline: outlines[1], random: rand.New(rand.NewPCG(1, 1))}
	best, found := s.run()
	if !found {
		t.Fatal("nothing was found")
	}
	p, _ := puzzle.Check(best.draft)
	end, err := p.Start().Play(best.review.solution)
	if err != nil || !end.Won() || len(best.draft.Find(puzzle.Apple)) != 2 {
		t.Errorf("got %v for\n%s", best.review, best.draft.Text())
	}
	for _, wall := range best.draft.Find(maze.Wall) {
		if best.draft.At(twinOf(s.outline, wall)) != maze.Wall {
			t.Errorf("the wall at %v has no twin in\n%s", wall, best.draft.Text())
		}
	}
}

func TestAReviewTellsATrapFromAWalk(t *testing.T) {
	for _, c := range []struct {
		rows, solution string
		ways, idle     int
		greedy         float64
	}{
		{"###### #Sa.E# ######", "RRR", 1, 1, 1},
		{"##### #aSa# #...# #..E# #####", "DDLUURRDD", 2, 0, 0},
	} {
		text := "version: 2\ngame: puzzle\nlength: 5\n" + strings.ReplaceAll(c.rows, " ", "\n")
		p, err := puzzle.Parse([]byte(text), "")
		if err != nil {
			t.Fatal(err)
		}
		solution, _ := puzzle.ParseMoves(c.solution)
		r := newReview(p, solution)
		r.measureGraph(p, 1000)
		r.findIdlePieces(p, 1000)
		if r.ways != c.ways || r.greedy != c.greedy || len(r.idle) != c.idle {
			t.Errorf("%s: got %v", c.rows, r)
		}
		if !strings.Contains(storyboard(p, solution), "@") {
			t.Errorf("%s: the storyboard has no snake", c.rows)
		}
	}
}
