package puzzle

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/mazefile"
	"snake/internal/text/locale"
	"snake/internal/text/textfile"
	"snake/internal/world"
)

// Load reads a puzzle from a file. A puzzle with no name is called after the file.
func Load(path string) (p *Puzzle, err error) {
	err = textfile.Load(path, mazefile.FileLimit, func(data []byte) (err error) {
		p, err = Parse(data, maze.NameOfFile(path))
		return err
	})
	return p, err
}

// Parse reads a puzzle. Its error is the first maze.Fault.
func Parse(data []byte, defaultName string) (*Puzzle, error) {
	file, err := mazefile.Read(data, defaultName)
	if err != nil {
		return nil, err
	}
	if len(file.Faults) > 0 {
		return nil, file.Faults[0]
	}
	p, faults := Check(maze.DraftOf(file))
	if len(faults) > 0 {
		return nil, file.Locate(faults[0])
	}
	return p, nil
}

// NewDraft makes a puzzle that is an empty yard, with a start and a burrow.
func NewDraft(name string, columns, rows int) maze.Draft {
	draft := maze.NewDraft(name, columns, rows)
	draft.IsPuzzle = true
	draft.Set(world.Cell{X: draft.Columns - 2, Y: draft.Rows - 2}, Burrow)
	return draft
}

// Check finds all the faults of a puzzle's draft, or else makes a puzzle of it.
// Whether the puzzle has a solution is a question for Solve.
func Check(draft maze.Draft) (*Puzzle, []maze.Fault) {
	if !draft.IsPuzzle {
		return nil, []maze.Fault{{Cause: locale.Say("this is a maze, not a puzzle")}}
	}
	board, faults := draft.CheckBoard()
	faults = append(faults, burrowFaults(draft.Find(Burrow))...)
	if cause := mazefile.LengthFault(draft.Length); !cause.IsEmpty() {
		faults = append(faults, maze.Fault{Cause: cause})
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return newPuzzle(draft, board), nil
}

func burrowFaults(burrows []world.Cell) (faults []maze.Fault) {
	if len(burrows) == 0 {
		return []maze.Fault{{Cause: locale.Say("there is no burrow: put an E on the floor")}}
	}
	for _, extra := range burrows[1:] {
		faults = append(faults, mazefile.FaultAt(extra, locale.Say("a second burrow: there must be only one E")))
	}
	return faults
}
