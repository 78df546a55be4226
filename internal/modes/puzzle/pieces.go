package puzzle

import (
	"iter"

	"snake/internal/modes/maze"
	"snake/internal/world"
)

// WithoutEachPiece yields the cell of each piece, and the puzzle with floor in
// place of that piece. A pair of portals is one piece. The start and the burrow
// are not pieces. A piece matters if the puzzle has another par without it.
func (p *Puzzle) WithoutEachPiece() iter.Seq2[world.Cell, *Puzzle] {
	return func(yield func(world.Cell, *Puzzle) bool) {
		for i, tile := range p.draft.Tiles {
			cells := []world.Cell{p.draft.CellAt(i)}
			if tile.Portal() > 0 {
				cells = p.draft.Find(tile)
			}
			isPiece := tile != maze.Floor && tile != maze.Wall && tile != maze.Start && tile != Burrow
			if isPiece && cells[0] == p.draft.CellAt(i) && !yield(cells[0], p.without(cells)) {
				return
			}
		}
	}
}

func (p *Puzzle) without(cells []world.Cell) *Puzzle {
	draft := p.Draft()
	for _, cell := range cells {
		draft.Set(cell, maze.Floor)
	}
	board, _ := draft.CheckBoard() // floor in place of a piece makes no fault
	return newPuzzle(draft, board)
}
