package mazefile

import (
	"slices"
	"strings"

	"snake/internal/text/textfile"
)

// fence is what chats put round text that must keep its layout.
const fence = "```"

// WithoutChat takes out of a message the code fence round a level, and the talk above and below it. Every line keeps
// its number.
func WithoutChat(message string) string {
	lines := splitLines(strings.Join(cutFences(textfile.Decode([]byte(message))), "\n"))
	first := slices.IndexFunc(lines, line.belongsToLevel)
	if first < 0 {
		return message
	}
	for !lines[len(lines)-1].belongsToLevel() {
		lines = lines[:len(lines)-1]
	}
	level := make([]string, first) // empty lines stand in for the greeting
	for _, l := range lines[first:] {
		level = append(level, l.raw)
	}
	return strings.Join(level, "\n")
}

// cutFences splits a message into lines. Where a fence shares its line, only the side of the level is kept.
func cutFences(message string) []string {
	lines := strings.Split(message, "\n")
	isOpen := false
	for i, text := range lines {
		before, after, isFence := strings.Cut(text, fence)
		if !isFence {
			continue
		}
		isOpen = !isOpen
		lines[i] = before
		if isOpen {
			lines[i] = after
		}
	}
	return lines
}

// belongsToLevel tells a setting or a row from talk. A mistyped one still belongs, so that its fault is reported.
func (l line) belongsToLevel() bool {
	if l.isSetting {
		return l.valueAsNumber() != 0 || slices.Contains([]string{"game", "name", "title", "size"}, l.key)
	}
	var known, wallsAndFloor int
	for _, mark := range l.text {
		tile, isMazeMark := legend{extraWalls: lineMarks + "~_"}.tile(mark)
		if isMazeMark || strings.ContainsRune(puzzleMarks, mark) {
			known++
		}
		if tile == Wall || mark == '.' {
			wallsAndFloor++
		}
	}
	return l.width() >= MinPuzzleSide && (known == l.width() || 2*wallsAndFloor > l.width())
}
