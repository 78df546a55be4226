package mazefile

import (
	"fmt"

	"snake/internal/text/locale"
	"snake/internal/world"
)

// Fault is one thing that is wrong with a maze, a puzzle or its file.
type Fault struct {
	Cause locale.Phrase // in a few words, and after a colon what to do about it

	Cell   world.Cell
	OnCell bool // false for a fault of a setting, or of the whole drawing

	Line, Column int // in the file, from 1; 0 if it was not found in one
}

// FaultAt makes a fault of one cell of the drawing.
func FaultAt(c world.Cell, cause locale.Phrase) Fault {
	return Fault{Cause: cause, Cell: c, OnCell: true}
}

func (f Fault) Error() string { return f.In(locale.Catalogue{}) }

// In translates the fault.
func (f Fault) In(words locale.Catalogue) string {
	if f.Line > 0 {
		return words.F("line %d, column %d: %s", f.Line, f.Column, f.Cause.In(words))
	}
	return f.Cause.In(words)
}

// quote puts a piece of the file in quotation marks, and cuts it short.
func quote(text string) string { return fmt.Sprintf("%.20q", text) }
