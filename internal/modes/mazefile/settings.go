package mazefile

import (
	"slices"
	"strconv"
	"strings"

	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

// checkVersion comes before all else, since a later format may mean anything.
func checkVersion(lines []line) error {
	for _, l := range lines {
		if l.key == "version" && l.valueAsNumber() > PuzzleVersion {
			err := textfile.CheckVersion(l.valueAsNumber(), PuzzleVersion)
			return l.valueFault(locale.Verbatim(err.Error()))
		}
	}
	return nil
}

func (r *reader) readMazeSetting(l line, place int) {
	switch l.key {
	case "version", "name", "apples", "size":
		r.readSetting(l, place)
	case "title":
		l.key = "name"
		r.readSetting(l, place)
	case "author", "by", "date", "comment", "description", "note":
		r.addComment(l, place)
	default:
		if !r.fromNSnake {
			r.addFault(l.fault(0, locale.Say("unknown setting %s: want version, name, apples or size", quote(l.key))))
		}
		r.addComment(l, place)
	}
}

func (r *reader) readPuzzleSetting(l line, place int) {
	switch l.key {
	case "version", "game", "name", "length", "size":
		r.readSetting(l, place)
	default:
		cause := locale.Say("unknown setting %s: want version, game, name, length or size", quote(l.key))
		r.addFault(l.fault(0, cause))
		r.addComment(l, place)
	}
}

// readSetting reads a setting whose key is known. A faulty one becomes a comment.
func (r *reader) readSetting(l line, place int) {
	if slices.Contains(r.givenKeys, l.key) {
		r.addFault(l.fault(0, locale.Say("%s is given twice", l.key)))
		r.addComment(l, place)
		return
	}
	r.givenKeys = append(r.givenKeys, l.key)
	cause := r.setValue(l)
	if !cause.IsEmpty() {
		r.addFault(l.valueFault(cause))
		r.addComment(l, place)
	}
}

// setValue stores the value of a setting, or says what is wrong with it.
func (r *reader) setValue(l line) (cause locale.Phrase) {
	number := l.valueAsNumber()
	switch l.key {
	case "version":
		cause = r.versionFault(number)
	case "game":
		if !strings.EqualFold(l.value, "puzzle") {
			cause = locale.Say("unknown game %s: want puzzle (a maze is version 1)", quote(l.value))
		}
	case "name":
		cause = r.setName(l.value)
	case "apples":
		cause = ApplesFault(number)
		if cause.IsEmpty() {
			r.Apples = number
		}
	case "length":
		cause = LengthFault(number)
		if cause.IsEmpty() {
			r.Length = number
		}
	case "size":
		r.size = strings.NewReplacer(" ", "", "X", "x", "×", "x").Replace(l.value)
	}
	return cause
}

func (r *reader) versionFault(version int) locale.Phrase {
	if r.IsPuzzle && version != PuzzleVersion {
		return locale.Say("a puzzle needs the line %s", quote("version: 2"))
	}
	if err := textfile.CheckVersion(version, PuzzleVersion); err != nil {
		return locale.Verbatim(err.Error())
	}
	return locale.Phrase{}
}

func (r *reader) setName(name string) (cause locale.Phrase) {
	if r.fromNSnake {
		name = strings.Trim(name, `"`)
	}
	if !isName(name) {
		return locale.Say("a name is 1 to %d printable characters", MaxName)
	}
	r.Name = TidyName(name)
	return locale.Phrase{}
}

// ApplesFault says what is wrong with a maze's number of apples. It is empty if nothing is.
func ApplesFault(apples int) locale.Phrase {
	if apples < 1 || apples > MaxApples {
		return locale.Say("apples must be a whole number from 1 to %d", MaxApples)
	}
	return locale.Phrase{}
}

// LengthFault says what is wrong with the length of a puzzle's snake. It is empty if nothing is.
func LengthFault(length int) locale.Phrase {
	if length < MinLength || length > MaxLength {
		return locale.Say("length must be a whole number from %d to %d", MinLength, MaxLength)
	}
	return locale.Phrase{}
}

// givenSize is 0 by 0 if the file does not say.
func (r *reader) givenSize() (columns, rows int) {
	across, down, _ := strings.Cut(r.size, "x")
	columns, _ = strconv.Atoi(across)
	rows, _ = strconv.Atoi(down)
	return columns, rows
}
