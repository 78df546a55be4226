package maze

import (
	"slices"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// readDrawing takes in the lines from the first row to the last.
func (r *reader) readDrawing(lines []line) error {
	var drawn, blanks, comments []line
	for _, l := range lines {
		switch {
		case l.isBlank():
			blanks = append(blanks, l)
		case l.isComment():
			comments = append(comments, l)
		default:
			drawn = append(drawn, l)
		}
	}
	if len(drawn) == 0 {
		return noDrawing()
	}
	rows, isAligned := cutRows(drawn)
	closeUp(rows)
	r.rows = rows
	key := newLegend(rows)
	if !key.explainsMostOf(rows) {
		return noDrawing()
	}
	for _, l := range r.floorAmong(blanks, isAligned) {
		r.rows = append(r.rows, row{line: l, margin: rows[0].margin})
	}
	slices.SortFunc(r.rows, func(a, b row) int { return a.number - b.number })
	if err := r.checkLimits(); err != nil {
		return err
	}
	r.keepAmongRows(comments)
	r.readTiles(key)
	if size := r.draft.size(); r.size != "" && r.size != size {
		r.slip(r.rows[len(r.rows)-1].fault(0, locale.Say("the drawing is %s, but its size is given as %s", size, quote(r.size))))
	}
	return nil
}

// floorAmong picks the blank lines that are rows of floor.
func (r *reader) floorAmong(blanks []line, isAligned bool) []line {
	_, height := r.givenSize()
	wide := spacesAsWideAs(r.rows, blanks)
	wasTrimmed := isAligned && slices.ContainsFunc(r.rows, row.mayBeTrimmed)
	switch {
	case height == len(r.rows):
		return nil
	case height == len(r.rows)+len(blanks):
		return blanks
	case len(wide) > 0 || len(blanks) == 0 || isDoubleSpaced(r.rows):
		return wide
	case r.fromNSnake:
		return blanks
	case wasTrimmed:
		r.slip(blanks[0].fault(0, locale.Say("this empty line is ambiguous: draw it with dots if it is a row of floor, or else delete it")))
	}
	return nil
}

func (r *reader) checkLimits() error {
	if len(r.rows) > MaxSide {
		return r.rows[MaxSide].fault(0, locale.Say("more than the limit of %d rows", MaxSide))
	}
	for _, row := range r.rows {
		if len(row.cells) > MaxSide {
			return Fault{Cause: locale.Say("more than the limit of %d columns", MaxSide), Line: row.number, Column: row.column(MaxSide)}
		}
	}
	return nil
}

func (r *reader) keepAmongRows(comments []line) {
	for _, l := range comments {
		above, _ := slices.BinarySearchFunc(r.rows, l.number, func(r row, number int) int { return r.number - number })
		r.keep(l, above)
	}
}

// width is what every row should have: as much as the first that is known to be whole.
func (r *reader) width() int {
	if i := slices.IndexFunc(r.rows, row.isWhole); i >= 0 && !r.fromNSnake {
		return len(r.rows[i].cells)
	}
	given, _ := r.givenSize()
	return max(widest(r.rows), min(given, MaxSide))
}

func (r *reader) readTiles(key legend) {
	width, d := r.width(), &r.draft
	d.Columns, d.Rows = max(width, widest(r.rows)), len(r.rows)
	d.Tiles = slices.Repeat([]Tile{Floor}, d.Columns*d.Rows)
	for y, row := range r.rows {
		if row.isWriting() {
			r.slip(row.fault(0, locale.Say("there is writing in the middle of the drawing: a file holds one maze, and a comment begins with ;")))
			r.keep(row.line, y)
			continue
		}
		for x, mark := range row.cells {
			at := world.Cell{X: x, Y: y}
			tile, known := key.tile(mark)
			d.Set(at, tile)
			if !known {
				r.slip(r.located(markFault(at, mark)))
			}
		}
		if cells := len(row.cells); !row.fits(width) && !r.fromNSnake {
			cause := locale.Say("this row has %d cells, but the drawing is %d wide", cells, width)
			r.slip(r.located(faultAt(world.Cell{X: min(cells, width), Y: y}, cause)))
		}
	}
}
