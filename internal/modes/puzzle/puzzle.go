// Package puzzle is the puzzle game: its rules, its solver and its levels. It
// has no clock and no chance. docs/players/games.md gives the rules in words.
package puzzle

import (
	"fmt"
	"hash/crc32"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/modes/mazefile"
	"snake/internal/world"
)

// The pieces of a puzzle, as tiles of a draft.
const (
	Burrow    = mazefile.Burrow
	Apple     = mazefile.Apple
	FlipFruit = mazefile.FlipFruit
	Key       = mazefile.Key
	Lock      = mazefile.Lock
	Boulder   = mazefile.Boulder
)

// The limits of the snake's length at the start.
const (
	MinLength = mazefile.MinLength
	MaxLength = mazefile.MaxLength
)

// cellIndex is a cell by its index on the board. The largest board has 65,536 cells.
type cellIndex = uint16

// Puzzle is a puzzle that has been checked and can be played. Its board and its
// pieces never change, so a solver may read it while the game plays it.
type Puzzle struct {
	Name string

	draft maze.Draft
	board world.Board
	start State

	ahead        [][4]cellIndex // where each direction leads from each cell
	pickupNumber []uint16       // for the cell of a fruit or a key, its bit in State.taken
	fruit        int            // how many there are at the start
}

// newPuzzle takes a draft that has no faults, and its board.
func newPuzzle(draft maze.Draft, board world.Board) *Puzzle {
	p := &Puzzle{
		Name:         maze.TidyName(draft.Name),
		draft:        draft.Clone(),
		board:        board,
		ahead:        make([][4]cellIndex, board.Area()),
		pickupNumber: make([]uint16, board.Area()),
	}
	start := State{puzzle: p}
	for i, tile := range draft.Tiles {
		for _, dir := range world.Dirs() {
			next, _ := board.Ahead(board.CellAt(i), dir)
			p.ahead[i][dir-world.North] = cellIndex(board.Index(next))
		}
		p.pickupNumber[i] = uint16(start.fruitLeft + start.keysLeft)
		switch tile {
		case maze.Start:
			start.body = []cellIndex{cellIndex(i)}
		case Apple, FlipFruit:
			start.fruitLeft++
		case Key:
			start.keysLeft++
		case Boulder:
			start.boulders = append(start.boulders, cellIndex(i))
		}
	}
	start.taken = make([]byte, (start.fruitLeft+start.keysLeft+7)/8)
	p.fruit = start.fruitLeft
	p.start = start
	return p
}

// Start is the state before the first move.
func (p *Puzzle) Start() State { return p.start }

// Board has the walls and the portals. It must not be changed.
func (p *Puzzle) Board() *world.Board { return &p.board }

// Draft is a copy to draw on. Its Text is the puzzle as a file.
func (p *Puzzle) Draft() maze.Draft {
	draft := p.draft.Clone()
	draft.Name = p.Name
	return draft
}

// ID tells puzzles apart by how they play: a new name or comment keeps the ID.
// Saved progress depends on its value.
func (p *Puzzle) ID() string {
	text := fmt.Sprintf("puzzle %d\n%s", p.draft.Length, strings.Join(p.draft.RowTexts(), "\n"))
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text)))
}

func (p *Puzzle) next(from cellIndex, dir world.Dir) cellIndex { return p.ahead[from][dir-world.North] }

func (p *Puzzle) cell(index cellIndex) world.Cell { return p.board.CellAt(int(index)) }
