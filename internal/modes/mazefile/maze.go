package mazefile

import (
	"slices"
	"strings"
)

// readMaze reads version 1: a drawing, with any writing above and below it.
func (r *reader) readMaze(lines []line) error {
	first, end, fromNSnake := findNSnakeRows(lines)
	if !fromNSnake {
		first, end = findRows(lines)
	}
	r.fromNSnake = fromNSnake
	r.readWriting(lines[:first], AboveSettings)
	if r.title != "" && !slices.Contains(r.givenKeys, "name") {
		r.Name = TidyName(r.title)
	}
	r.readWriting(lines[end:], BelowDrawing)
	return r.readDrawing(lines[first:end])
}

// findNSnakeRows gives the lines between the words "start" and "end".
func findNSnakeRows(lines []line) (first, end int, found bool) {
	first = 1 + slices.IndexFunc(lines, line.isNSnakeStart)
	length := slices.IndexFunc(lines[first:], line.isNSnakeEnd)
	return first, first + length, first > 0 && length >= 0
}

// findRows gives the lines from the first row of the drawing to the last.
func findRows(lines []line) (first, end int) {
	isBoxed := slices.ContainsFunc(lines, line.beginsWithBar)
	isRow := func(l line) bool {
		return !l.isBlank() && !l.isComment() && !l.isFence() && !l.isWriting() && (isBoxed || !l.isUnderline())
	}
	first = slices.IndexFunc(lines, isRow)
	end = len(lines)
	if first < 0 {
		return end, end
	}
	for !isRow(lines[end-1]) {
		end--
	}
	// A bottom wall of characters that could not be read looks like writing. It must not be passed over in silence.
	if end < len(lines) && lines[end].isGarbled() && lines[end].width() == lines[end-1].width() {
		end++
	}
	return includeOuterWalls(lines, first, end)
}

// includeOuterWalls adds to the rows those lines, such as "=======", that look
// like underlines but are the top and bottom walls. Such a line is as wide as
// the drawing. Its character is also in the drawing, or else it stands on both
// sides of a drawing that has no other walls.
func includeOuterWalls(lines []line, first, end int) (int, int) {
	var drawing strings.Builder
	width := 0
	for _, l := range lines[first:end] {
		if !l.isComment() && !l.isWriting() {
			drawing.WriteString(l.text)
			width = max(width, l.width())
		}
	}
	top, topMark := farthestWall(lines, first, -1, width)
	bottom, bottomMark := farthestWall(lines, end-1, +1, width)
	hasOnlyFloor := strings.Trim(drawing.String(), ". Ss@123456789") == ""
	areOnlyWalls := hasOnlyFloor && topMark == bottomMark
	if areOnlyWalls || strings.Contains(drawing.String(), topMark) {
		first = top
	}
	if areOnlyWalls || strings.Contains(drawing.String(), bottomMark) {
		end = bottom + 1
	}
	return first, end
}

// farthestWall steps away from a row, over the lines that could be walls of that
// width. It gives the last such line and its character, or else the row and "".
func farthestWall(lines []line, row, step, width int) (index int, mark string) {
	index = row
	for i := row + step; i >= 0 && i < len(lines); i += step {
		l := lines[i]
		if l.isBlank() || l.isComment() {
			continue
		}
		couldBeWall := l.isUnderline() || strings.Trim(l.text, "`") == ""
		if !couldBeWall || len(l.text) != width || !strings.HasPrefix(l.text, mark) {
			break
		}
		index = i
		mark = l.text[:1]
	}
	return index, mark
}

// readWriting reads the lines above the drawing, or those below it.
func (r *reader) readWriting(lines []line, place int) {
	for _, l := range lines {
		isMarker := r.fromNSnake && (l.isNSnakeStart() || l.isNSnakeEnd())
		switch {
		case l.isBlank() || l.isFence() || l.isUnderline() || isMarker:
		case l.isSetting:
			if place == AboveSettings {
				place = 0
			}
			r.readMazeSetting(l, place)
		case place != BelowDrawing && r.title == "" && r.isTitle(l):
			r.readTitle(l, lines, place)
		default:
			r.addComment(l, place)
		}
	}
}

// isTitle is false for a comment, and for a key to the drawing such as "S = start".
func (r *reader) isTitle(l line) bool {
	isHashComment := strings.HasPrefix(l.text, "#") && !strings.HasSuffix(l.text, "#")
	return !r.fromNSnake && !l.isComment() && !isHashComment && !strings.Contains(l.undecorated(), "=")
}

// readTitle also keeps the title as a comment, if the name will not hold all of it.
func (r *reader) readTitle(title line, header []line, place int) {
	r.title = title.undecorated()
	isNamed := slices.ContainsFunc(header, func(l line) bool { return l.key == "name" || l.key == "title" })
	if isNamed || !isName(r.title) {
		r.addComment(title, place)
	}
}
