package puzzle

import (
	"slices"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// State is a puzzle after some moves. It never changes, and is cheap to copy.
type State struct {
	puzzle   *Puzzle
	body     []cellIndex // from head to tail
	boulders []cellIndex // sorted, since one boulder is like another
	taken    []byte      // a bit for each fruit and key

	fruitLeft int
	keysLeft  int
}

// Puzzle is the puzzle that is being played.
func (s State) Puzzle() *Puzzle { return s.puzzle }

// Head is the cell of the snake's head.
func (s State) Head() world.Cell { return s.puzzle.cell(s.body[0]) }

// Body lists the snake's cells from head to tail. Two in a row are neighbours,
// unless a portal or an open edge lies between them.
func (s State) Body() []world.Cell {
	cells := make([]world.Cell, len(s.body))
	for i, index := range s.body {
		cells[i] = s.puzzle.cell(index)
	}
	return cells
}

// Heading is the direction that leads into a cell of Body from the cell behind
// it. Heading(0) is where the head faces. The tail has no heading.
func (s State) Heading(segment int) world.Dir {
	if segment+1 >= len(s.body) {
		return world.None
	}
	from := s.body[segment+1]
	heading := world.None
	for _, dir := range world.Dirs() {
		// A portal may join two cells that are also neighbours. The plain step is preferred.
		leadsThere := s.puzzle.next(from, dir) == s.body[segment]
		if leadsThere && (heading == world.None || !s.puzzle.entersPortal(from, dir)) {
			heading = dir
		}
	}
	return heading
}

// FullLength is the length that the snake unrolls to.
func (s State) FullLength() int { return s.fullLength() }

// FruitLeft counts the apples and flip fruit. The burrow is open when it is 0.
func (s State) FruitLeft() int { return s.fruitLeft }

// KeysLeft counts the keys. The locks are open when it is 0.
func (s State) KeysLeft() int { return s.keysLeft }

// Won reports whether the snake has entered the burrow.
func (s State) Won() bool { return s.puzzle.draft.Tiles[s.body[0]] == Burrow }

// At is what lies on a cell now, apart from the snake. The start, an opened lock
// and the cell of anything that was taken or pushed away are all maze.Floor.
func (s State) At(c world.Cell) maze.Tile { return s.tileAt(cellIndex(s.puzzle.board.Index(c))) }

// Signature is equal for two states of one puzzle only if the states are equal.
func (s State) Signature() string {
	data := append(make([]byte, 0, 64), s.taken...)
	data = appendWords(data, s.boulders)
	return string(appendWords(data, s.body))
}

func (s *State) fullLength() int { return s.puzzle.draft.Length + s.puzzle.fruit - s.fruitLeft }

func (s *State) tileAt(index cellIndex) maze.Tile {
	tile := s.puzzle.draft.Tiles[index]
	if tile == maze.Wall {
		return tile
	}
	if _, found := slices.BinarySearch(s.boulders, index); found {
		return Boulder
	}
	switch tile {
	case maze.Start, Boulder:
		return maze.Floor
	case Apple, FlipFruit, Key:
		if s.isTaken(index) {
			return maze.Floor
		}
	case Lock:
		if s.keysLeft == 0 {
			return maze.Floor
		}
	}
	return tile
}

func (s *State) isTaken(index cellIndex) bool {
	bit := s.puzzle.pickupNumber[index]
	return s.taken[bit/8]&(1<<(bit%8)) != 0
}

func (s *State) markTaken(index cellIndex) {
	bit := s.puzzle.pickupNumber[index]
	s.taken[bit/8] |= 1 << (bit % 8)
}
