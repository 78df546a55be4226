package mazefile

import (
	"fmt"
	"slices"
	"strings"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// maxFaults is enough faults to show, however much is wrong.
const maxFaults = 100

// reader fills in a File. This file has the steps that mazes and puzzles share.
type reader struct {
	File

	fromNSnake bool     // the file is a level of the game nSnake
	givenKeys  []string // of the settings so far
	size       string   // as WxH, or "" if the file does not say
	title      string   // a line above the drawing that names it
}

func (r *reader) addFault(fault Fault) {
	if len(r.Faults) < maxFaults {
		r.Faults = append(r.Faults, fault)
	}
}

func (r *reader) addFaultAt(x, y int, cause locale.Phrase) {
	r.addFault(r.Locate(FaultAt(world.Cell{X: x, Y: y}, cause)))
}

// addComment keeps a line as a comment, whether or not it was written as one.
func (r *reader) addComment(l line, above int) {
	text := l.text
	if !strings.HasPrefix(text, ";") {
		text = strings.TrimPrefix(text, "# ")
		text = "; " + strings.TrimPrefix(text, "// ")
	}
	r.Comments = append(r.Comments, Comment{Text: text, Above: above})
}

func (r *reader) checkLimits() error {
	if len(r.rows) > MaxSide {
		return r.rows[MaxSide].fault(0, locale.Say("more than the limit of %d rows", MaxSide))
	}
	for _, row := range r.rows {
		if len(row.cells) > MaxSide {
			cause := locale.Say("more than the limit of %d columns", MaxSide)
			return Fault{Cause: cause, Line: row.number, Column: row.column(MaxSide)}
		}
	}
	return nil
}

// fillWithFloor makes the tiles, wide enough for the widest row.
func (r *reader) fillWithFloor(width int) {
	r.Columns = max(width, widest(r.rows))
	r.Rows = len(r.rows)
	r.Tiles = slices.Repeat([]Tile{Floor}, r.Columns*r.Rows)
}

func (r *reader) addWidthFault(y, width int) {
	cells := len(r.rows[y].cells)
	r.addFaultAt(min(cells, width), y, locale.Say("this row has %d cells, but the drawing is %d wide", cells, width))
}

func (r *reader) checkSize() {
	size := fmt.Sprintf("%dx%d", r.Columns, r.Rows)
	if r.size != "" && r.size != size {
		cause := locale.Say("the drawing is %s, but its size is given as %s", size, quote(r.size))
		r.addFault(r.rows[len(r.rows)-1].fault(0, cause))
	}
}

func noDrawing() Fault {
	return Fault{Cause: locale.Say("there is no drawing of a maze"), Line: 1, Column: 1}
}
