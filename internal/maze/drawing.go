package maze

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"snake/internal/world"
)

// drawing is the rows of a level, on their way to being a board.
type drawing struct {
	*Level
	rows    []line
	starts  []world.Cell
	portals [9][]world.Cell // by digit, less one
}

func build(h header, rows []line) (*Level, error) {
	d := drawing{Level: &Level{Name: h.name, Apples: h.apples}, rows: rows}
	d.board = world.Board{Columns: utf8.RuneCountInString(rows[0].text), Rows: len(rows), Wraps: true}
	checkSize := func() error { return d.checkSize(h.size) }
	for _, stage := range []func() error{d.readCells, checkSize, d.findStart, d.pairPortals, d.checkEdges, d.plant} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	return d.Level, nil
}

func (d *drawing) fault(at world.Cell, cause string) error { return d.rows[at.Y].fault(at.X, cause) }

func (d *drawing) readCells() error {
	for y, row := range d.rows {
		cells := []rune(strings.NewReplacer(" ", ".", "s", "S").Replace(row.text))
		if len(cells) > maxSide {
			return row.fault(maxSide, fmt.Sprintf("more than the limit of %d columns", maxSide))
		}
		for x, char := range cells {
			at, ground := world.Cell{X: x, Y: y}, world.Floor
			switch {
			case char == '#':
				ground = world.Solid
			case char == 'S':
				d.starts = append(d.starts, at)
			case char >= '1' && char <= '9':
				ground = world.Portal
				d.portals[char-'1'] = append(d.portals[char-'1'], at)
			case char != '.':
				return d.fault(at, fmt.Sprintf("unknown character %q: want # . S or 1 to 9 (a comment begins with ;)", char))
			}
			d.board.Ground = append(d.board.Ground, ground)
		}
		if width := d.board.Columns; len(cells) != width {
			return row.fault(min(len(cells), width), fmt.Sprintf("this row has %d cells, but the first has %d (floor at an edge must be a dot)", len(cells), width))
		}
		d.drawing = append(d.drawing, string(cells))
	}
	return nil
}

func (d *drawing) checkSize(declared string) error {
	size, last := fmt.Sprintf("%dx%d", d.board.Columns, d.board.Rows), d.rows[len(d.rows)-1]
	switch {
	case declared != "" && declared != size:
		return last.fault(0, fmt.Sprintf("the drawing is %s, but its size is given as %.20q", size, declared))
	case min(d.board.Columns, d.board.Rows) < minSide:
		return last.fault(0, fmt.Sprintf("the drawing is %s, and the least is %dx%[2]d", size, minSide))
	}
	return nil
}

func (d *drawing) findStart() error {
	switch {
	case len(d.starts) == 0:
		return d.fault(world.Cell{}, "there is no start: put an S on the floor")
	case len(d.starts) > 1:
		return d.fault(d.starts[1], "a second start: there must be only one S")
	}
	d.start = d.starts[0]
	return nil
}

func (d *drawing) pairPortals() error {
	for i, ends := range d.portals {
		switch {
		case len(ends) == 1:
			return d.fault(ends[0], fmt.Sprintf("portal %d has no other end", i+1))
		case len(ends) > 2:
			return d.fault(ends[2], fmt.Sprintf("portal %d has more than two ends", i+1))
		case len(ends) == 2:
			d.board.Portals = append(d.board.Portals, [2]world.Cell(ends))
		}
		for _, end := range ends {
			for _, dir := range world.Dirs() {
				if d.board.GroundAt(d.board.Adjacent(end, dir)) == world.Portal {
					return d.fault(end, "this portal touches another: leave a cell between them")
				}
			}
		}
	}
	return nil
}

// checkEdges refuses an edge that looks open but kills. That is also how most
// files look when their end is missing.
func (d *drawing) checkEdges() error {
	board := &d.board
	for i := range board.Area() {
		c := board.CellAt(i)
		for _, dir := range world.Dirs() {
			atEdge := !board.Contains(c.Toward(dir))
			if atEdge && board.GroundAt(c) != world.Solid && board.GroundAt(board.Adjacent(c, dir)) == world.Solid {
				return d.fault(c, "this edge is open but the opposite one is a wall: open or close both")
			}
		}
	}
	return nil
}

func (d *drawing) plant() error {
	longest := world.StartingLimit + d.Apples
	d.orchard = orchard(&d.board, d.start, longest)
	if len(d.orchard) == 0 {
		return d.fault(d.start, fmt.Sprintf("no place that can be reached from the start has room for a snake of %d cells to turn round: "+
			"open the maze up, or ask for fewer apples", longest))
	}
	return nil
}
