package main

import (
	"context"
	"math"
	"math/rand/v2"

	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/world"
)

// candidate is a solvable puzzle, with its measures.
type candidate struct {
	draft  maze.Draft
	review review
	score  float64
}

// search climbs towards a good puzzle in one outline. A piece that is drawn in
// the outline stays where it is, and the other pieces move about.
type search struct {
	options
	outline maze.Draft
	random  *rand.Rand
}

// restartAfter is how many changes may fail in a row before the climb begins again.
const restartAfter = 400

// run gives the best candidate in which every piece matters.
func (s *search) run() (best candidate, found bool) {
	floor := s.outline.Find(maze.Floor)
	if len(floor) < len(s.pieces) {
		return best, false
	}
	var current candidate
	failures := restartAfter
	for range s.steps {
		var draft maze.Draft
		bar := math.Inf(-1)
		if failures >= restartAfter {
			draft = s.scatter(floor)
		} else {
			draft = s.change(current.draft)
			// Now and then a slightly worse candidate is taken, to get off a small hill.
			bar = current.score - s.random.ExpFloat64()/2
		}
		next, ok := s.judge(draft, bar)
		if !ok {
			failures++
			continue
		}
		if next.score > current.score || failures >= restartAfter {
			failures = 0
		}
		current = next
		if len(next.review.idle) == 0 && (!found || next.score > best.score) {
			best = next
			found = true
		}
	}
	return best, found
}

// scatter puts the pieces on the floor at random.
func (s *search) scatter(floor []world.Cell) maze.Draft {
	draft := s.outline.Clone()
	draft.Length = s.randomLength()
	for i, place := range s.random.Perm(len(floor))[:len(s.pieces)] {
		draft.Set(floor[place], maze.Tile(s.pieces[i]))
	}
	return draft
}

func (s *search) randomLength() int { return s.minLength + s.random.IntN(s.maxLength-s.minLength+1) }

// change moves one or two pieces or walls, and sometimes changes the snake's length.
func (s *search) change(draft maze.Draft) maze.Draft {
	draft = draft.Clone()
	if s.random.IntN(8) == 0 {
		draft.Length = s.randomLength()
	}
	for range 1 + s.random.IntN(2) {
		if s.carve && s.random.IntN(3) == 0 {
			s.toggleWall(draft)
		} else {
			s.movePiece(draft)
		}
	}
	return draft
}

// movePiece swaps a piece with floor, or with another piece.
func (s *search) movePiece(draft maze.Draft) {
	var pieces, places []world.Cell
	for i, tile := range draft.Tiles {
		isFixed := s.outline.Tiles[i] != maze.Floor && s.outline.Tiles[i] != maze.Wall
		if isFixed || tile == maze.Wall {
			continue
		}
		places = append(places, draft.CellAt(i))
		if tile != maze.Floor {
			pieces = append(pieces, draft.CellAt(i))
		}
	}
	if len(pieces) == 0 {
		return
	}
	from := pieces[s.random.IntN(len(pieces))]
	to := places[s.random.IntN(len(places))]
	moved := draft.At(from)
	draft.Set(from, draft.At(to))
	draft.Set(to, moved)
}

// toggleWall adds or takes away a wall and its twin, so that the outline stays symmetric.
func (s *search) toggleWall(draft maze.Draft) {
	cell := world.Cell{X: 1 + s.random.IntN(draft.Columns-2), Y: 1 + s.random.IntN(draft.Rows-2)}
	twin := twinOf(s.outline, cell)
	tile := draft.At(cell)
	if tile != draft.At(twin) || tile != maze.Floor && tile != maze.Wall {
		return
	}
	toggled := maze.Wall
	if tile == maze.Wall {
		toggled = maze.Floor
	}
	draft.Set(cell, toggled)
	draft.Set(twin, toggled)
}

// judge scores a draft, if it is solvable and scores above the bar. Each measure
// can only lower the score, so the cheap ones are taken first.
func (s *search) judge(draft maze.Draft, bar float64) (c candidate, ok bool) {
	p, _ := puzzle.Check(draft)
	if p == nil {
		return c, false
	}
	solution := puzzle.SolveWithin(context.Background(), p.Start(), s.maxStates)
	if solution.Verdict != puzzle.Solvable {
		return c, false
	}
	r := newReview(p, solution.Moves)
	if r.score(s.par) < bar || !r.measureGraph(p, s.maxStates) || r.score(s.par) < bar {
		return c, false
	}
	r.findIdlePieces(p, s.maxStates)
	c = candidate{draft: draft, review: r, score: r.score(s.par)}
	return c, c.score >= bar
}
