package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// row is a line of the drawing. Spaces can be floor or mere layout, so which of
// its characters are cells depends on the other rows.
type row struct {
	line
	cells  []rune
	margin int  // the characters before the first cell
	spaced bool // a space stands between each cell and the next
}

// column is where a cell stands in the line, from 1.
func (r row) column(x int) int {
	if r.spaced {
		x *= 2
	}
	return 1 + r.margin + x
}

// mayBeTrimmed reports whether the row could have ended in spaces. Such a row
// is open at its right edge, and so it must be open at its left edge too.
func (r row) mayBeTrimmed() bool {
	return len(r.cells) == 0 || r.cells[0] == ' ' || !isWallMark(r.cells[0]) && !slices.Contains(r.cells, '.')
}

// fits reports whether the row has that width, counting the spaces that it has or may have lost.
func (r row) fits(width int) bool {
	if len(r.cells) >= width {
		return len(r.cells) == width
	}
	spaces := len(r.raw) - len(strings.TrimRight(r.raw, " "))
	return r.mayBeTrimmed() || len(r.cells)+spaces >= width && !isWallMark(r.cells[0])
}

// isWhole reports whether the row's width can be trusted.
func (r row) isWhole() bool {
	return !r.mayBeTrimmed() && (isWallMark(r.cells[0]) || !strings.HasSuffix(r.raw, " "))
}

// cutRows finds the cells of lines that are not blank. If the lines are all of
// one length, the spaces round them are layout. Otherwise only the indent that
// they all share is layout, and isAligned is true.
func cutRows(lines []line) (rows []row, isAligned bool) {
	margin := lines[0].indent
	for _, l := range lines {
		rows = append(rows, row{line: l, cells: visible(l.text), margin: l.indent})
		margin = min(margin, l.indent)
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows[0].cells) }) {
		return rows, false
	}
	for i, r := range rows {
		rows[i].cells = slices.Concat([]rune(r.raw)[margin:r.indent], r.cells)
		rows[i].margin = margin
	}
	return rows, true
}

// visible leaves out the marks of no width that come with emoji and web pages.
func visible(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool {
		return r >= utf8.RuneSelf && unicode.In(r, unicode.Variation_Selector, unicode.Cf)
	})
}

// removeSpacing takes out the spaces of a drawing such as "# . S . #".
func removeSpacing(rows []row) {
	hasDots := false
	for _, r := range rows {
		if len(r.cells) < 2*MinSide-1 {
			return
		}
		for x := 1; x < len(r.cells); x += 2 {
			if r.cells[x] != ' ' {
				return
			}
		}
		hasDots = hasDots || slices.Contains(r.cells, '.')
	}
	if !hasDots {
		return // the spaces are its floor
	}
	for i, r := range rows {
		rows[i].cells = nil
		rows[i].spaced = true
		for pair := range slices.Chunk(r.cells, 2) {
			rows[i].cells = append(rows[i].cells, pair[0])
		}
	}
}

func widest(rows []row) (width int) {
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return width
}

// spacesAsWideAs picks the blank lines that are rows of spaces.
func spacesAsWideAs(rows []row, blanks []line) (wide []line) {
	least := rows[0].margin + widest(rows)
	most := 0
	for _, r := range rows {
		most = max(most, utf8.RuneCountInString(r.raw))
	}
	for _, l := range blanks {
		length := utf8.RuneCountInString(l.raw)
		if length >= least && length <= most {
			wide = append(wide, l)
		}
	}
	return wide
}

// isDoubleSpaced reports whether no row comes straight after another.
func isDoubleSpaced(rows []row) bool {
	for i, r := range rows[1:] {
		if r.number == rows[i].number+1 {
			return false
		}
	}
	return true
}
