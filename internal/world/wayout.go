package world

import (
	"math"
	"slices"
)

// Never is the opening step of a cell that time will not free.
const Never = math.MaxInt32

// OpeningSteps has, for each cell by board index, the first step from now on which
// the Arcade player's head may enter it, if the snake eats nothing meanwhile.
// The next step is 1. The result reuses the memory of the list that is given.
func (w *World) OpeningSteps(reuse []int) []int {
	board := &w.rules.Board
	opens := slices.Grow(reuse[:0], board.Area())[:board.Area()]
	clear(opens)
	for i := range w.snakes {
		s := &w.snakes[i]
		for behind := range s.length {
			opens[board.Index(s.At(behind))] = s.limit - behind
		}
	}
	for _, item := range w.items.list {
		if item.Kind.Obstacle() != Nothing {
			opens[board.Index(item.Cell)] = Never
		}
	}
	return opens
}

// HasWayOut reports whether the Arcade player has a course of so many steps that
// hits nothing. The course eats no apple, because growing, flipping or warping
// could spoil it. A course that is too hard to find counts as none.
func (w *World) HasWayOut(steps int) bool {
	s := &w.snakes[0]
	search := wayOutSearch{
		board:     &w.rules.Board,
		mirrored:  w.rules.Mirrored,
		opens:     w.OpeningSteps(nil),
		length:    s.limit,
		lastStep:  steps,
		triesLeft: wayOutTries,
	}
	for _, item := range w.items.list {
		if item.Kind.IsApple() {
			search.opens[w.rules.Board.Index(item.Cell)] = Never
		}
	}
	return s.Alive() && search.goesOn(s.head, s.heading, 1)
}

// wayOutTries is how many moves a search may try. Saved games depend on it, and on
// the order in which the moves are tried.
const wayOutTries = 5000

// wayOutSearch is a depth-first search for a course.
type wayOutSearch struct {
	board     *Board
	mirrored  bool
	opens     []int // as from OpeningSteps, with the course so far added
	length    int
	lastStep  int
	triesLeft int
}

// goesOn reports whether a head on a cell can make the given step and all that follow.
func (s *wayOutSearch) goesOn(head Cell, heading Dir, step int) bool {
	if step > s.lastStep {
		return true
	}
	for _, d := range Dirs() {
		to, open := s.board.Ahead(head, d)
		if !open || d == heading.Reverse() || step < s.opens[s.board.Index(to)] {
			continue
		}
		if s.triesLeft > 0 && s.tryMove(to, d, step) {
			return true
		}
	}
	return false
}

// tryMove puts the head on a cell, searches on from there, and takes the move back.
func (s *wayOutSearch) tryMove(to Cell, d Dir, step int) bool {
	s.triesLeft--
	cell := s.board.Index(to)
	image := cell // where the mirror snake's head goes
	if s.mirrored {
		image = s.board.Index(s.board.Opposite(to))
	}
	cellOpened := s.opens[cell]
	imageOpened := s.opens[image]
	s.opens[cell] = step + s.length
	s.opens[image] = max(imageOpened, step+s.length)
	found := s.goesOn(to, d, step+1)
	s.opens[cell] = cellOpened
	s.opens[image] = imageOpened
	return found
}
