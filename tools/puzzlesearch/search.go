package main

import (
	"math"
	"math/rand/v2"
	"slices"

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

	// scores has the most that each draft so far can score, by its text. A search meets many drafts again and again.
	scores map[string]float64
}

func newSearch(o options, outline maze.Draft) *search {
	return &search{options: o, outline: outline, random: rand.New(rand.NewPCG(o.seed, 0)), scores: map[string]float64{}}
}

// The search takes a worse candidate now and then, to get off a small hill. The
// temperature is the loss of score that it puts up with, on average.
const (
	firstTemperature = 1.6
	lastTemperature  = 0.25
)

// run anneals, and gives the best candidate in which every piece matters.
func (s *search) run() (best candidate, found bool) {
	floor := s.outline.Find(maze.Floor)
	if len(floor) < len(s.pieces) {
		return best, false
	}
	current := candidate{score: math.Inf(-1)}
	for step := range s.steps {
		var draft maze.Draft
		if math.IsInf(current.score, -1) {
			draft = s.scatter(floor)
		} else {
			draft = s.change(current.draft)
		}
		next, ok := s.judge(draft, current.score-s.temperature(step)*s.random.ExpFloat64())
		if !ok {
			continue
		}
		current = next
		if len(next.review.idle) == 0 && (!found || next.score > best.score) {
			best = next
			found = true
		}
	}
	return best, found
}

func (s *search) temperature(step int) float64 {
	progress := float64(step) / float64(s.steps)
	return firstTemperature * math.Pow(lastTemperature/firstTemperature, progress)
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
	// A step to the next cell is the change most likely to keep what is good.
	if beside := from.Toward(world.Dirs()[s.random.IntN(4)]); s.random.IntN(2) == 0 && slices.Contains(places, beside) {
		to = beside
	}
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

// judge scores a draft, if it is solvable and scores above the bar.
func (s *search) judge(draft maze.Draft, bar float64) (c candidate, ok bool) {
	key := draft.Text()
	if highest, known := s.scores[key]; known && highest < bar {
		return c, false
	}
	c = s.measure(draft, bar)
	s.scores[key] = c.score
	return c, !math.IsInf(c.score, -1) && c.score >= bar
}

// measure leaves out the search for idle pieces if the score is already below the bar, since it could only fall.
func (s *search) measure(draft maze.Draft, bar float64) candidate {
	hopeless := candidate{score: math.Inf(-1)}
	p, _ := puzzle.Check(draft)
	if p == nil {
		return hopeless
	}
	r, ok := newReview(p, s.maxStates)
	if !ok {
		return hopeless
	}
	if r.score(s.goal) >= bar {
		r.findIdlePieces(p, s.maxStates)
	}
	return candidate{draft: draft, review: r, score: r.score(s.goal)}
}
