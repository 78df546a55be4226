package mazefile

import (
	"slices"

	"snake/internal/text/locale"
)

// checkForSecondMaze looks for a gap in the lines with a whole maze on each
// side of it. A file that gives its size has said that it holds one maze.
func (r *reader) checkForSecondMaze(legend legend) {
	if r.size != "" || r.fromNSnake || isDoubleSpaced(r.rows) {
		return
	}
	parts := splitAtGaps(r.rows)
	if len(parts) < 2 {
		return
	}
	for _, part := range parts {
		if !isWholeMaze(part, legend) {
			return
		}
	}
	r.addFault(parts[1][0].fault(0, locale.Say("a second maze begins here: a file holds one maze")))
}

// splitAtGaps groups the rows that stand on consecutive lines.
func splitAtGaps(rows []row) (parts [][]row) {
	first := 0
	for y := 1; y < len(rows); y++ {
		if rows[y].number != rows[y-1].number+1 {
			parts = append(parts, rows[first:y])
			first = y
		}
	}
	return append(parts, rows[first:])
}

// isWholeMaze reports whether rows have a top wall, a bottom wall with the same
// openings, and no portal that leads elsewhere.
func isWholeMaze(rows []row, legend legend) bool {
	if len(rows) < MinSide {
		return false
	}
	top := legend.tiles(rows[0])
	bottom := legend.tiles(rows[len(rows)-1])
	if !slices.Equal(top, bottom) || 2*count(top, Wall) <= len(top) {
		return false
	}
	var portalEnds [MaxPortals + 1]int
	for _, row := range rows {
		for _, tile := range legend.tiles(row) {
			portalEnds[tile.Portal()]++
		}
	}
	return !slices.Contains(portalEnds[1:], 1)
}

func count(tiles []Tile, wanted Tile) (n int) {
	for _, tile := range tiles {
		if tile == wanted {
			n++
		}
	}
	return n
}
