package mazefile

import (
	"slices"

	"snake/internal/text/locale"
)

// readDrawing reads the lines from a maze's first row to its last.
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
	removeSpacing(rows)
	r.rows = rows
	legend := newLegend(rows)
	if !legend.explainsMostOf(rows) {
		return noDrawing()
	}
	for _, l := range r.floorRowsAmong(blanks, isAligned) {
		r.rows = append(r.rows, row{line: l, margin: rows[0].margin})
	}
	slices.SortFunc(r.rows, func(a, b row) int { return a.number - b.number })
	if err := r.checkLimits(); err != nil {
		return err
	}
	r.addCommentsAmongRows(comments)
	r.checkForSecondMaze(legend)
	r.readTiles(legend)
	r.checkSize()
	return nil
}

// floorRowsAmong picks the blank lines that are rows of floor.
func (r *reader) floorRowsAmong(blanks []line, isAligned bool) []line {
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
		cause := locale.Say(
			"this empty line is ambiguous: draw it with dots if it is a row of floor, or else delete it")
		r.addFault(blanks[0].fault(0, cause))
	}
	return nil
}

func (r *reader) addCommentsAmongRows(comments []line) {
	compare := func(r row, number int) int { return r.number - number }
	for _, l := range comments {
		above, _ := slices.BinarySearchFunc(r.rows, l.number, compare)
		r.addComment(l, above)
	}
}

// width is how many cells each row should have: as many as the first whole row.
func (r *reader) width() int {
	firstWhole := slices.IndexFunc(r.rows, row.isWhole)
	if firstWhole >= 0 && !r.fromNSnake {
		return len(r.rows[firstWhole].cells)
	}
	given, _ := r.givenSize()
	return max(widest(r.rows), min(given, MaxSide))
}

func (r *reader) readTiles(legend legend) {
	width := r.width()
	r.fillWithFloor(width)
	for y, row := range r.rows {
		if row.isWriting() {
			r.addFault(row.fault(0, writingInDrawing()))
			r.addComment(row.line, y)
			continue
		}
		for x, mark := range row.cells {
			tile, known := legend.tile(mark)
			r.Tiles[y*r.Columns+x] = tile
			if !known {
				r.addFaultAt(x, y, unknownMark(mark))
			}
		}
		if !row.fits(width) && !r.fromNSnake {
			r.addWidthFault(y, width)
		}
	}
}

func writingInDrawing() locale.Phrase {
	return locale.Say(
		"there is writing in the middle of the drawing: a file holds one maze, and a comment begins with ;")
}
