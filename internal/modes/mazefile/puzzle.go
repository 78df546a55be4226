package mazefile

import (
	"slices"
	"strconv"
	"strings"

	"snake/internal/text/locale"
)

// puzzleMarks is the whole legend of a puzzle.
const puzzleMarks = "#.SEafkLo123456789"

// isPuzzle looks for either of the two settings that a puzzle must have, so
// that the lack of the other one can be reported.
func isPuzzle(lines []line) bool {
	// A level of nSnake may have any setting, and is a maze all the same.
	_, _, fromNSnake := findNSnakeRows(lines)
	return slices.ContainsFunc(lines, func(l line) bool {
		saysVersion := l.key == "version" && l.valueAsNumber() == PuzzleVersion
		saysGame := l.key == "game" && strings.EqualFold(l.value, "puzzle")
		return saysVersion || saysGame && !fromNSnake
	})
}

// readPuzzle reads version 2. Each line is blank, a comment, a setting or a row.
func (r *reader) readPuzzle(lines []line) error {
	r.IsPuzzle = true
	place := AboveSettings
	for _, l := range lines {
		switch {
		case l.isBlank() || l.isFence():
		case strings.HasPrefix(l.text, ";"):
			r.addComment(l, place)
		case l.isSetting:
			place = len(r.rows)
			r.readPuzzleSetting(l, place)
		default:
			r.rows = append(r.rows, row{line: l, cells: []rune(l.text), margin: l.indent})
			place = len(r.rows)
		}
	}
	r.requireSetting("version", "version: 2")
	r.requireSetting("game", "game: puzzle")
	if len(r.rows) == 0 {
		return Fault{Cause: locale.Say("there is no drawing of a puzzle"), Line: len(lines), Column: 1}
	}
	if err := r.checkLimits(); err != nil {
		return err
	}
	r.readPuzzleTiles()
	r.checkSize()
	return nil
}

func (r *reader) requireSetting(key, example string) {
	if !slices.Contains(r.givenKeys, key) {
		r.addFault(Fault{Cause: locale.Say("a puzzle needs the line %s", quote(example)), Line: 1, Column: 1})
	}
}

func (r *reader) readPuzzleTiles() {
	width := len(r.rows[0].cells)
	r.fillWithFloor(width)
	for y, row := range r.rows {
		for x, mark := range row.cells {
			if strings.ContainsRune(puzzleMarks, mark) {
				r.Tiles[y*r.Columns+x] = Tile(mark)
			} else {
				r.addFaultAt(x, y, unknownPuzzleMark(mark))
			}
		}
		if len(row.cells) != width {
			r.addWidthFault(y, width)
		}
	}
}

func unknownPuzzleMark(mark rune) locale.Phrase {
	quoted := strconv.QuoteRune(mark)
	return locale.Say("unknown character %s: want # . S E a f k L o or 1 to 9 (a comment begins with ;)", quoted)
}
