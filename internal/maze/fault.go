package maze

import (
	"fmt"

	"snake/internal/world"
)

// Fault is one thing that is wrong with a maze or its file.
type Fault struct {
	Cause  string // in a few words
	Remedy string // what to do about it, or ""

	Cell   world.Cell
	OnCell bool // false for a fault of a setting, or of the whole

	Line, Column int // in the file, from 1; 0 if it was not found in one
}

func faultAt(c world.Cell, cause, remedy string) Fault {
	return Fault{Cause: cause, Remedy: remedy, Cell: c, OnCell: true}
}

func (f Fault) Error() string {
	text := f.Cause
	if f.Remedy != "" {
		text += ": " + f.Remedy
	}
	if f.Line > 0 {
		return fmt.Sprintf("line %d, column %d: %s", f.Line, f.Column, text)
	}
	return text
}
