package maze

import (
	"slices"
	"strings"

	"snake/internal/text/locale"
)

// foreignFormat names what a file is, once it has failed to be read as a maze.
func foreignFormat(text string, rows []row) (fault Fault, found bool) {
	redraw := locale.Say("draw it in plain text, with # for walls, dots for floor and an S")
	text = strings.TrimSpace(text)
	begins := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
	}
	var format, remedy locale.Phrase
	switch {
	case begins(`{\rtf`, "%PDF", "PK\x03\x04"):
		format, remedy = locale.Say("a document or an archive"), locale.Say("save it as plain text")
	case strings.ContainsRune(text, 0):
		format, remedy = locale.Say("a picture or other binary data"), redraw
	case begins("{", "[") && (strings.HasSuffix(text, "}") || strings.HasSuffix(text, "]")):
		format, remedy = locale.Verbatim("JSON"), redraw
	case begins("<") && strings.HasSuffix(text, ">"):
		format, remedy = locale.Say("XML or HTML"), redraw
	case mostRows(rows, isSeparated):
		format, remedy = locale.Say("a table of separated values"), locale.Say("write one character for each cell, with nothing between")
	case mostRows(rows, isNumbers):
		format, remedy = locale.Say("a grid of numbers"), locale.Say("it is ambiguous which are walls, so use # and dots")
	case anyRowHas(rows, "$") && anyRowHas(rows, "@+"):
		format, remedy = locale.Say("a Sokoban level"), locale.Say("take out its boxes")
	default:
		return Fault{}, false
	}
	return Fault{Cause: locale.Say("this is %s, a format that is not read: %s", format, remedy), Line: 1, Column: 1}, true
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
