package maze

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// lineMarks make walls such as "+--+" and "|  |". Other games draw floor with them.
const lineMarks = "+-=|"

// legend says what the characters of one drawing stand for.
type legend struct {
	ownWalls string // besides those that are always walls
}

func newLegend(rows []row) (key legend) {
	if slices.ContainsFunc(rows, func(r row) bool { return strings.HasPrefix(r.text, "|") }) {
		key.ownWalls = lineMarks
	}
	top, bottom := rows[0].cells, rows[len(rows)-1].cells
	if len(top) < MinSide || len(bottom) < MinSide {
		return key
	}
	// Whatever stands in all four corners is what the walls are drawn with.
	corner := top[0]
	_, known := key.tile(corner)
	isAllRound := top[len(top)-1] == corner && bottom[0] == corner && bottom[len(bottom)-1] == corner
	if !known && isAllRound && unicode.IsGraphic(corner) && !strings.ContainsRune(`0"',`, corner) {
		key.ownWalls += string(corner)
	}
	return key
}

// tile is floor for a character that is not known.
func (key legend) tile(mark rune) (tile Tile, known bool) {
	switch {
	case mark == '.' || mark == ' ' || mark == '·' || mark == '⬜' || mark == '\u3000':
		return Floor, true
	case isWallMark(mark) || strings.ContainsRune(key.ownWalls, mark):
		return Wall, true
	case mark == 'S' || mark == 's' || mark == '@':
		return Start, true
	case mark >= '1' && mark <= '9':
		return Tile(mark), true
	}
	return Floor, false
}

func isWallMark(mark rune) bool {
	const firstBoxDrawing, lastBlock = '\u2500', '\u259f'
	return mark == '#' || strings.ContainsRune("Xx*%■⬛", mark) || mark >= firstBoxDrawing && mark <= lastBlock
}

// explainsMostOf tells a drawing from any other text.
func (key legend) explainsMostOf(rows []row) bool {
	balance := 0
	for _, r := range rows {
		for _, mark := range r.cells {
			if _, known := key.tile(mark); known || strings.ContainsRune(ambiguousMarks, mark) {
				balance++
			} else {
				balance--
			}
		}
	}
	return balance > 0
}

const ambiguousMarks = lineMarks + "_0"

// markFault is that of a character which the legend does not have.
func markFault(at world.Cell, mark rune) Fault {
	switch {
	case mark == '\t':
		return faultAt(at, locale.Say("a tab is ambiguous: it could be any number of cells, so use dots or spaces"))
	case strings.ContainsRune(ambiguousMarks, mark):
		return faultAt(at, locale.Say("%s is ambiguous: use # for a wall and a dot for floor", strconv.QuoteRune(mark)))
	}
	return faultAt(at, locale.Say("unknown character %s: want # . S or 1 to 9 (a comment begins with ;)", strconv.QuoteRune(mark)))
}
