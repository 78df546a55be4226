package puzzle

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// Refusal is why a move cannot be made.
type Refusal uint8

// The reasons for refusing a move.
const (
	NotRefused   Refusal = iota
	HitWall              // also any move after the win, and a move with no direction
	HitLock              // a key is still on the board
	HitBurrow            // there is fruit left
	HitBody              // the snake is in its own way
	StuckBoulder         // the cell beyond the boulder is not empty
)

// Outcome is what a move did, for the screen and the sounds.
type Outcome struct {
	Refusal Refusal
	Blocker Blocker    // if Refused
	Target  world.Cell // the cell that the head entered, or bumped into

	Ate      bool // an apple or a flip fruit
	Flipped  bool // the head and the tail swapped
	TookKey  bool
	Unlocked bool // the key was the last one
	Portal   bool // the head went through a portal
	Won      bool

	Pushed    bool
	BoulderTo world.Cell // if Pushed; the boulder was on Target
}

// Refused reports whether the move was not made, and so does not count.
func (o Outcome) Refused() bool { return o.Refusal != NotRefused }

// Move gives the state after one move. A refused move gives the same state.
func (s State) Move(dir world.Dir) (State, Outcome) {
	if dir == world.None || s.Won() {
		return s, Outcome{Refusal: HitWall, Target: s.Head()}
	}
	step := s.planStep(dir)
	outcome := Outcome{Refusal: step.refusal, Target: s.puzzle.cell(step.target)}
	if outcome.Refused() {
		outcome.Blocker = s.blockerOf(step, dir)
		return s, outcome
	}
	outcome.Ate = step.tile == Apple || step.tile == FlipFruit
	outcome.Flipped = step.tile == FlipFruit
	outcome.TookKey = step.tile == Key
	outcome.Unlocked = outcome.TookKey && s.keysLeft == 1
	outcome.Portal = s.puzzle.entersPortal(s.body[0], dir)
	outcome.Won = step.tile == Burrow
	outcome.Pushed = step.tile == Boulder

	// The new state shares with the old one all that the step leaves alone.
	s.body = append(make([]cellIndex, 0, len(s.body)+1), s.body...)
	if outcome.Ate || outcome.TookKey {
		s.taken = slices.Clone(s.taken)
	}
	if outcome.Pushed {
		outcome.BoulderTo = s.puzzle.cell(step.beyond)
		s.boulders = slices.Clone(s.boulders)
	}
	s.takeStep(step)
	return s, outcome
}

// step is a move that has been judged, but not made yet. The game and the
// solver both move by planStep and takeStep, so they cannot disagree.
type step struct {
	refusal Refusal
	tile    maze.Tile // on the target
	target  cellIndex
	beyond  cellIndex // where a boulder on the target goes
}

func (s *State) planStep(dir world.Dir) step {
	target := s.puzzle.next(s.body[0], dir)
	planned := step{target: target, tile: s.tileAt(target), beyond: s.puzzle.next(target, dir)}
	switch {
	case planned.tile == maze.Wall:
		planned.refusal = HitWall
	case planned.tile == Lock:
		planned.refusal = HitLock
	case planned.tile == Burrow && s.fruitLeft > 0:
		planned.refusal = HitBurrow
	case s.bodyBlocks(target):
		planned.refusal = HitBody
	case planned.tile == Boulder && !s.isEmpty(planned.beyond):
		planned.refusal = StuckBoulder
	}
	return planned
}

// bodyBlocks reports whether the snake keeps its head out of a cell. The tail
// makes way if it is about to move, unless it is just behind the head.
func (s *State) bodyBlocks(target cellIndex) bool {
	blocking := s.body
	if len(s.body) == s.fullLength() && len(s.body) > 2 {
		blocking = s.body[:len(s.body)-1]
	}
	return slices.Contains(blocking, target)
}

func (s *State) isEmpty(index cellIndex) bool {
	return s.tileAt(index) == maze.Floor && !slices.Contains(s.body, index)
}

// takeStep changes the state in place, by a step that was not refused.
func (s *State) takeStep(step step) {
	switch step.tile {
	case Apple, FlipFruit:
		s.markTaken(step.target)
		s.fruitLeft--
	case Key:
		s.markTaken(step.target)
		s.keysLeft--
	case Boulder:
		s.moveBoulder(step.target, step.beyond)
	}
	if len(s.body) < s.fullLength() {
		s.body = append(s.body, 0)
	}
	copy(s.body[1:], s.body)
	s.body[0] = step.target
	if step.tile == FlipFruit {
		slices.Reverse(s.body)
	}
}

func (s *State) moveBoulder(from, to cellIndex) {
	old, _ := slices.BinarySearch(s.boulders, from)
	s.boulders = slices.Delete(s.boulders, old, old+1)
	place, _ := slices.BinarySearch(s.boulders, to)
	s.boulders = slices.Insert(s.boulders, place, to)
}

func (p *Puzzle) entersPortal(from cellIndex, dir world.Dir) bool {
	return p.board.GroundAt(p.board.Adjacent(p.cell(from), dir)) == world.Portal
}
