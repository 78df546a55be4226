package maze

import (
	"slices"
	"strings"

	"snake/internal/modes/mazefile"
	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

// Load reads a level from a file. A level with no name is called after the file.
func Load(path string) (level *Level, err error) {
	err = textfile.Load(path, FileLimit, func(data []byte) (err error) {
		level, err = Parse(data, NameOfFile(path))
		return err
	})
	return level, err
}

// Parse reads a level. Its error is the first Fault.
func Parse(data []byte, defaultName string) (*Level, error) {
	file, err := mazefile.Read(data, defaultName)
	if err != nil {
		return nil, err
	}
	// Someone who asked for a maze learns that this is a puzzle, before any other fault.
	if len(file.Faults) > 0 && !file.IsPuzzle {
		return nil, file.Faults[0]
	}
	report := DraftOf(file).Check()
	if report.Level == nil {
		return nil, file.Locate(report.Faults[0])
	}
	report.Level.fileName = defaultName
	return report.Level, nil
}

// DraftOf is the draft that a file holds.
func DraftOf(file *mazefile.File) Draft {
	return Draft{
		IsPuzzle: file.IsPuzzle,
		Name:     file.Name,
		Apples:   file.Apples,
		Length:   file.Length,
		Columns:  file.Columns,
		Rows:     file.Rows,
		Tiles:    file.Tiles,
		comments: file.Comments,
	}
}

// ReadDraft reads a maze or a puzzle for the editor, however faulty it is. The
// faults are what the draft could not hold, and saving it would lose. The error
// is a Fault.
func ReadDraft(data []byte, defaultName string) (draft Draft, faults []Fault, err error) {
	file, err := mazefile.Read(data, defaultName)
	if err != nil {
		return Draft{}, nil, err
	}
	return DraftOf(file), file.Faults, nil
}

// A paste is read on the game's loop, so it has limits below those of a file.
// They have room for the largest drawing, in characters of three bytes.
const (
	pasteLimit     = 4 * MaxSide * MaxSide
	pasteLineLimit = 8 * MaxSide
)

// ReadPasted reads text from the clipboard, and refuses what is not plainly a
// maze or a puzzle. The drawing need not be finished, and may stand in a chat
// message. The error is a Fault.
func ReadPasted(text, defaultName string) (Draft, error) {
	if len(text) > pasteLimit || strings.Count(text, "\n") > pasteLineLimit {
		return Draft{}, Fault{Cause: locale.Say("the text is too long to be a maze")}
	}
	// The whole text is tried first, because the writing above a maze may be its title.
	draft, err := readWhole(text, defaultName)
	if err != nil {
		return readWhole(mazefile.WithoutChat(text), defaultName)
	}
	return draft, nil
}

// readWhole reads a maze or a puzzle only if nothing of the text is lost.
func readWhole(text, defaultName string) (Draft, error) {
	draft, faults, err := ReadDraft([]byte(text), defaultName)
	switch {
	case err != nil:
		return Draft{}, err
	case len(faults) > 0:
		return Draft{}, faults[0]
	case !draft.IsPuzzle && !draft.looksLikeMaze():
		return Draft{}, Fault{Cause: locale.Say("there is no drawing of a maze")}
	}
	return draft, nil
}

// looksLikeMaze tells a maze from numbers, dates and rows of dots or stars,
// which are all made of characters that a maze may have.
func (d Draft) looksLikeMaze() bool {
	digits := 0
	for _, tile := range d.Tiles {
		if tile.Portal() > 0 {
			digits++
		}
	}
	has := func(tile Tile) bool { return slices.Contains(d.Tiles, tile) }
	hasFewDigits := digits <= 2*MaxPortals && 2*digits < len(d.Tiles)
	return min(d.Columns, d.Rows) >= MinSide && hasFewDigits && has(Floor) && (has(Wall) || has(Start))
}
