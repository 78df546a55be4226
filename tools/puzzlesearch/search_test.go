package main

import (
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
	o := options{pieces: "SEaao", minLength: 3, maxLength: 5, steps: 1000, maxStates: 1000, carve: true, seed: 1}
	o.goal = goal{bits: 12, forks: 2, par: 25}
	s := newSearch(o, outlines[1])
	best, found := s.run()
	if !found {
		t.Fatal("nothing was found")
	}
	p, _ := puzzle.Check(best.draft)
	end, err := p.Start().Play(best.review.Moves)
	if err != nil || !end.Won() || len(best.draft.Find(puzzle.Apple)) != 2 {
		t.Errorf("got %v for\n%s", best.review, best.draft.Text())
	}
	if best.review.Word() == "Easy" {
		t.Errorf("%v falls far short of %+v", best.review, o.goal)
	}
	for _, wall := range best.draft.Find(maze.Wall) {
		if best.draft.At(twinOf(s.outline, wall)) != maze.Wall {
			t.Errorf("the wall at %v has no twin in\n%s", wall, best.draft.Text())
		}
	}
}

func TestAReviewCountsWhatIsWasted(t *testing.T) {
	for _, c := range []struct {
		rows, solution        string
		unused, corners, idle int
	}{
		{"###### #Sa.E# ######", "RRR", 0, 4, 1},
		{"##### #aSa# #...# #..E# #####", "DDLUURRDD", 0, 4, 0},
		{"##### #SE## ###.# #####", "R", 1, 14, 0},
	} {
		text := "version: 2\ngame: puzzle\nlength: 5\n" + strings.ReplaceAll(c.rows, " ", "\n")
		p, err := puzzle.Parse([]byte(text), "")
		if err != nil {
			t.Fatal(err)
		}
		r, _ := newReview(p, 1000)
		r.findIdlePieces(p, 1000)
		if r.Moves.String() != c.solution || r.unused != c.unused || r.corners != c.corners || len(r.idle) != c.idle {
			t.Errorf("%s: got %v", c.rows, r)
		}
		if !strings.Contains(storyboard(p, r.Moves), "@") {
			t.Errorf("%s: the storyboard has no snake", c.rows)
		}
	}
}

func TestTheScoreWantsBothMeasuresAndFewMoves(t *testing.T) {
	score := func(bits float64, forks, par int) float64 {
		solution := puzzle.Solution{Moves: make(puzzle.Moves, par)}
		r := review{Difficulty: puzzle.Difficulty{Solution: solution, Bits: bits, Forks: forks}}
		return r.score(goal{bits: 20, forks: 5, par: 40})
	}
	onTarget := score(20, 5, 30)
	if score(60, 4, 30) >= onTarget || score(19, 15, 30) >= onTarget {
		t.Error("one measure made up for the other")
	}
	if score(20, 5, 31) >= onTarget {
		t.Error("a longer puzzle of the same depth scored as well")
	}
}
