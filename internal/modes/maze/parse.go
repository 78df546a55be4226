package maze

import (
	"slices"
	"strings"

	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

const formatVersion = 1

// FileLimit is the size of the largest maze file.
const FileLimit = textfile.Megabyte

// Load reads a level from a file. One with no name is called after the file.
func Load(path string) (level *Level, err error) {
	err = textfile.Load(path, FileLimit, func(data []byte) (err error) {
		level, err = Parse(data, NameOfFile(path))
		return err
	})
	return level, err
}

// Parse reads a level. Its error is the first Fault.
func Parse(data []byte, defaultName string) (*Level, error) {
	r, err := read(data, defaultName)
	if err != nil {
		return nil, err
	}
	if len(r.slips) > 0 {
		return nil, r.slips[0]
	}
	report := r.draft.Check()
	if report.Level == nil {
		return nil, r.located(report.Faults[0])
	}
	report.Level.fileName = defaultName
	return report.Level, nil
}

// ReadDraft reads any text with a drawing in it, however faulty as a maze. The
// slips are what a draft cannot hold, and so was guessed at: an unknown
// character is floor, a short row is filled out, a bad setting is a comment.
// Its error is a Fault.
func ReadDraft(data []byte, defaultName string) (draft Draft, slips []Fault, err error) {
	r, err := read(data, defaultName)
	if err != nil {
		return Draft{}, nil, err
	}
	return r.draft, r.slips, nil
}

// reader is a file on its way to being a draft.
type reader struct {
	draft Draft
	slips []Fault

	fromNSnake bool
	given      []string // the keys of the settings so far
	size       string   // as WxH, or "" if the file does not say
	title      string
	rows       []row
}

func read(data []byte, defaultName string) (*reader, error) {
	text := textfile.Decode(data)
	r := &reader{draft: Draft{Name: TidyName(defaultName), Apples: defaultApples}}
	lines := splitLines(text)
	if err := checkVersion(lines); err != nil {
		return nil, err
	}
	err := r.readLines(lines)
	if err == nil && len(r.slips) == 0 {
		return r, nil
	}
	if fault, found := foreignFormat(text, r.rows); found {
		return nil, fault
	}
	return r, err
}

func (r *reader) readLines(lines []line) error {
	first, end := r.findDrawing(lines)
	r.readWriting(lines[:first], aboveSettings)
	if r.title != "" && !slices.Contains(r.given, "name") {
		r.draft.Name = TidyName(r.title)
	}
	r.readWriting(lines[end:], belowDrawing)
	return r.readDrawing(lines[first:end])
}

// findDrawing gives the lines from the first row to the last.
func (r *reader) findDrawing(lines []line) (first, end int) {
	first = 1 + slices.IndexFunc(lines, func(l line) bool { return strings.EqualFold(l.text, "start") })
	length := slices.IndexFunc(lines[first:], func(l line) bool { return strings.EqualFold(l.text, "end") })
	if first > 0 && length >= 0 {
		r.fromNSnake = true
		return first, first + length
	}

	boxed := slices.ContainsFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, "|") })
	isRow := func(l line) bool {
		return !l.isBlank() && !l.isComment() && !l.isFence() && !l.isWriting() && (boxed || !l.isRule())
	}
	first, end = slices.IndexFunc(lines, isRow), len(lines)
	if first < 0 {
		return end, end
	}
	for !isRow(lines[end-1]) {
		end--
	}
	return first, end
}

// mostSlips is enough to show, however much is wrong.
const mostSlips = 100

func (r *reader) slip(f Fault) {
	if len(r.slips) < mostSlips {
		r.slips = append(r.slips, f)
	}
}

// keep makes a comment of a line.
func (r *reader) keep(l line, above int) {
	text := l.text
	if !strings.HasPrefix(text, ";") {
		text = "; " + strings.TrimPrefix(strings.TrimPrefix(text, "# "), "// ")
	}
	r.draft.comments = append(r.draft.comments, comment{text, above})
}

// located adds its place in the file to a fault of the draft.
func (r *reader) located(f Fault) Fault {
	row := r.rows[f.Cell.Y]
	f.Line, f.Column = row.number, row.column(f.Cell.X)
	return f
}

func noDrawing() Fault {
	return Fault{Cause: locale.Say("there is no drawing of a maze"), Line: 1, Column: 1}
}
