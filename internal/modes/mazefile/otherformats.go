package mazefile

import (
	"encoding/json"
	"slices"
	"strings"

	"snake/internal/text/locale"
)

// otherFormat says what a file is, after it has failed to be read as a maze.
// It names a format only on good evidence, since a wrong cause misleads.
func (r *reader) otherFormat(text string) (fault Fault, found bool) {
	if r.IsPuzzle {
		return Fault{}, false
	}
	text = strings.TrimSpace(text)
	isBracketed := hasAnyPrefix(text, "{", "[") && (strings.HasSuffix(text, "}") || strings.HasSuffix(text, "]"))
	isTable := mostRows(r.rows, isSeparated)
	isGrid := mostRows(r.rows, isNumbers)
	hasEnoughRows := len(r.rows) >= MinSide

	var format locale.Phrase
	remedy := locale.Say("draw it in plain text, with # for walls, dots for floor and an S")
	switch {
	case hasAnyPrefix(text, `{\rtf`, "%PDF", "PK\x03\x04"):
		format = locale.Say("a document or an archive")
		remedy = locale.Say("save it as plain text")
	case strings.ContainsRune(text, 0):
		format = locale.Say("a picture or other binary data")
	case isBracketed && json.Valid([]byte(text)):
		format = locale.Verbatim("JSON")
	case strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">"):
		format = locale.Say("XML or HTML")
	case isTable && hasEnoughRows && !isBracketed:
		format = locale.Say("a table of separated values")
		remedy = locale.Say("write one character for each cell, with nothing between")
	case isGrid && hasEnoughRows:
		format = locale.Say("a grid of numbers")
		remedy = locale.Say("it is ambiguous which are walls, so use # and dots")
	case isBracketed || isTable || isGrid:
		return noDrawing(), true
	case isSokoban(r.rows):
		format = locale.Say("a Sokoban level")
		remedy = locale.Say("take out its boxes")
	default:
		return Fault{}, false
	}
	cause := locale.Say("this is %s, a format that is not read: %s", format, remedy)
	return Fault{Cause: cause, Line: 1, Column: 1}, true
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func mostRows(rows []row, test func(string) bool) bool {
	passed := 0
	for _, r := range rows {
		if test(r.text) {
			passed++
		}
	}
	return 2*passed > len(rows)
}

func anyRowHas(rows []row, marks string) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.text, marks) })
}

func isSeparated(text string) bool {
	return max(strings.Count(text, ","), strings.Count(text, ";"), strings.Count(text, "\t")) >= MinSide-1
}

func isNumbers(text string) bool {
	return len(text) >= MinSide && strings.Trim(text, "0123456789 Ss") == "" && strings.Contains(text, "0")
}

// isSokoban looks for boxes and a player. A maze may have walls of the same character as a box.
func isSokoban(rows []row) bool {
	return anyRowHas(rows, "$") && anyRowHas(rows, "@+") && !strings.Contains(newLegend(rows).extraWalls, "$")
}
