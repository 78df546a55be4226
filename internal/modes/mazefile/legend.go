package mazefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

// lineMarks make walls such as "+--+" and "|  |". Other games draw floor with them.
const lineMarks = "+-=|"

// legend says what the characters of one drawing stand for.
type legend struct {
	extraWalls string // besides the characters that are always walls
}

func newLegend(rows []row) (l legend) {
	if slices.ContainsFunc(rows, row.beginsWithBar) {
		l.extraWalls = lineMarks
	}
	top := rows[0].cells
	bottom := rows[len(rows)-1].cells
	if len(top) < MinSide || len(bottom) < MinSide {
		return l
	}
	// Whatever stands in all four corners is what the walls are drawn with.
	corner := top[0]
	_, known := l.tile(corner)
	isInAllCorners := top[len(top)-1] == corner && bottom[0] == corner && bottom[len(bottom)-1] == corner
	mayBeWall := unicode.IsGraphic(corner) && !strings.ContainsRune(`0"',`, corner) && corner != textfile.Unreadable
	if !known && isInAllCorners && mayBeWall {
		l.extraWalls += string(corner)
	}
	return l
}

func (l legend) tiles(r row) []Tile {
	tiles := make([]Tile, len(r.cells))
	for x, mark := range r.cells {
		tiles[x], _ = l.tile(mark)
	}
	return tiles
}

// tile gives floor for a character that is not known.
func (l legend) tile(mark rune) (tile Tile, known bool) {
	switch {
	case mark == '.' || mark == ' ' || mark == '·' || mark == '⬜' || mark == '\u3000':
		return Floor, true
	case isWallMark(mark) || strings.ContainsRune(l.extraWalls, mark):
		return Wall, true
	case mark == 'S' || mark == 's' || mark == '@':
		return Start, true
	case mark >= '1' && mark <= '9':
		return Tile(mark), true
	}
	return Floor, false
}

func isWallMark(mark rune) bool {
	const firstBoxDrawing = '\u2500'
	const lastBlock = '\u259f'
	return mark == '#' || strings.ContainsRune("Xx*%■⬛", mark) || mark >= firstBoxDrawing && mark <= lastBlock
}

// explainsMostOf tells a drawing from any other text. Digits and spaces alone are a list of numbers, although each
// of them could be a portal or floor.
func (l legend) explainsMostOf(rows []row) bool {
	balance := 0
	isDrawn := false
	for _, r := range rows {
		for _, mark := range r.cells {
			tile, known := l.tile(mark)
			if known || strings.ContainsRune(ambiguousMarks, mark) {
				balance++
			} else {
				balance--
			}
			isDrawn = isDrawn || known && mark != ' ' && tile.Portal() == 0
		}
	}
	return isDrawn && balance > 0
}

// ambiguousMarks are walls in some games, and floor in others.
const ambiguousMarks = lineMarks + "_0"

// unknownMark says what is wrong with a character that the legend does not have.
func unknownMark(mark rune) locale.Phrase {
	quoted := strconv.QuoteRune(mark)
	switch {
	case mark == '\t':
		return locale.Say("a tab is ambiguous: it could be any number of cells, so use dots or spaces")
	case strings.ContainsRune(ambiguousMarks, mark):
		return locale.Say("%s is ambiguous: use # for a wall and a dot for floor", quoted)
	}
	return locale.Say("unknown character %s: want # . S or 1 to 9 (a comment begins with ;)", quoted)
}
