package maze

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/textfile"
)

const formatVersion = 1

// The limits of a level.
const (
	fileLimit     = textfile.Megabyte
	minSide       = 5
	maxSide       = 256
	maxApples     = 999
	maxName       = 40
	defaultApples = 10
)

// line is a line of the file without the blanks around it.
type line struct {
	text           string
	number, column int // where the text begins, from 1
}

// fault is an error at the character so many places into the line.
func (l line) fault(offset int, cause string) error {
	return fmt.Errorf("line %d, column %d: %s", l.number, l.column+offset, cause)
}

// Load reads a level from a file. One with no name is called after the file.
func Load(path string) (level *Level, err error) {
	err = textfile.Load(path, fileLimit, func(data []byte) (err error) {
		level, err = Parse(data, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		return err
	})
	return level, err
}

// Parse reads a level: settings such as "name: Maze", and then a drawing.
func Parse(data []byte, defaultName string) (*Level, error) {
	h := header{name: tidyName(defaultName), apples: defaultApples}
	var rows []line
	number := 0
	for raw := range strings.Lines(textfile.Decode(data)) {
		number++
		text := strings.TrimSpace(raw)
		indent, _, _ := strings.Cut(raw, text)
		l := line{text, number, 1 + utf8.RuneCountInString(indent)}
		switch {
		case text == "" || text[0] == ';':
		case len(rows) == 0 && strings.Contains(text, ":"):
			if err := h.read(l); err != nil {
				return nil, err
			}
		case len(rows) == maxSide:
			return nil, l.fault(0, fmt.Sprintf("more than the limit of %d rows", maxSide))
		default:
			rows = append(rows, l)
		}
	}
	if len(rows) == 0 {
		return nil, line{number: max(1, number), column: 1}.fault(0, "there is no drawing of a maze")
	}
	return build(h, rows)
}

// header is the settings above the drawing.
type header struct {
	name   string
	apples int
	size   string // as WxH, or "" if the file does not say
	seen   []string
}

func (h *header) read(l line) error {
	key, value, _ := strings.Cut(l.text, ":")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	valueAt := utf8.RuneCountInString(strings.TrimSuffix(l.text, value))
	if slices.Contains(h.seen, key) {
		return l.fault(0, key+" is given twice")
	}
	h.seen = append(h.seen, key)

	number, _ := strconv.Atoi(value) // 0, which nothing allows, if it is not one
	switch key {
	case "version":
		if err := textfile.CheckVersion(number, formatVersion); err != nil {
			return l.fault(valueAt, err.Error())
		}
	case "name":
		h.name = tidyName(value)
		if h.name != strings.Join(strings.Fields(value), " ") {
			return l.fault(valueAt, fmt.Sprintf("a name is 1 to %d printable characters", maxName))
		}
	case "apples":
		h.apples = number
		if number < 1 || number > maxApples {
			return l.fault(valueAt, fmt.Sprintf("apples must be a whole number from 1 to %d", maxApples))
		}
	case "size":
		h.size = strings.NewReplacer(" ", "", "X", "x", "×", "x").Replace(value)
	default:
		return l.fault(0, fmt.Sprintf("unknown setting %.20q: want version, name, apples or size", key))
	}
	return nil
}

// tidyName makes any text into a name that is safe to show.
func tidyName(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text, "?"))
	name := []rune(strings.Join(strings.Fields(printable), " "))
	if len(name) == 0 {
		return "Maze"
	}
	return strings.TrimSpace(string(name[:min(len(name), maxName)]))
}
