package maze

import (
	"slices"
	"strings"
)

// foreignFormat names what a file is, once it has failed to be read as a maze.
func foreignFormat(text string, rows []row) (fault Fault, found bool) {
	const (
		redraw  = "draw it in plain text, with # for walls, dots for floor and an S"
		asPlain = "save it as plain text"
	)
	text = strings.TrimSpace(text)
	begins := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
	}
	var format, remedy string
	switch {
	case begins(`{\rtf`, "%PDF", "PK\x03\x04"):
		format, remedy = "a document or an archive", asPlain
	case strings.ContainsRune(text, 0):
		format, remedy = "a picture or other binary data", redraw
	case begins("{", "[") && (strings.HasSuffix(text, "}") || strings.HasSuffix(text, "]")):
		format, remedy = "JSON", redraw
	case begins("<") && strings.HasSuffix(text, ">"):
		format, remedy = "XML or HTML", redraw
	case mostRows(rows, isSeparated):
		format, remedy = "a table of separated values", "write one character for each cell, with nothing between"
	case mostRows(rows, isNumbers):
		format, remedy = "a grid of numbers", "it is ambiguous which are walls, so use # and dots"
	case anyRowHas(rows, "$") && anyRowHas(rows, "@+"):
		format, remedy = "a Sokoban level", "take out its boxes"
	default:
		return Fault{}, false
	}
	return Fault{Cause: "this is " + format + ", a format that is not read", Remedy: remedy, Line: 1, Column: 1}, true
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
