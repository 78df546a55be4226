package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxBadLines is how many lines may break TOML's syntax before the file counts as damaged.
const maxBadLines = 16

// Outside its lines of comment, a file may have about ten times what the settings need. The TOML library's time and
// memory grow with the punctuation, and for a dotted name with its length times its dots.
const (
	maxBytes       = 16 << 10
	maxPunctuation = 1000
)

// document maps lower-case dotted names to values as text: several for an array.
type document map[string][]string

// decode reads TOML, and forgives the mistakes of someone who edits it by hand. A
// value that is not TOML, such as True or a word without quotes, is taken as
// text; a setting that still fails is skipped with a warning.
func decode(text string) (values document, warnings []string, err error) {
	if isOverfull(text) {
		return nil, nil, errors.New("it holds far more than the settings")
	}
	lines := strings.Split(text, "\n")
	quoted := map[int]bool{}
	for {
		values = document{}
		_, err := toml.Decode(strings.Join(lines, "\n"), &values)
		syntax, isSyntax := errors.AsType[toml.ParseError](err)
		if !isSyntax {
			return values, warnings, err
		}
		i := min(max(syntax.Position.Line, 1), len(lines)) - 1
		cause := fmt.Sprintf("line %d: %.80s", i+1, syntax.Message)
		name, value, comment, isSetting := splitLine(lines[i])
		switch {
		case !isSetting || len(quoted) > maxBadLines:
			return nil, nil, errors.New(cause)
		case quoted[i]:
			lines[i] = ""
			warnings = append(warnings, cause)
		default:
			lines[i] = name + " = " + quoteWords(value) + comment
			quoted[i] = true
		}
	}
}

func isOverfull(text string) bool {
	var size, punctuation int
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		size += len(line)
		for _, mark := range []string{"=", ",", ".", "[", "{"} {
			punctuation += strings.Count(line, mark)
		}
	}
	return size > maxBytes || punctuation > maxPunctuation
}

// quoteWords turns a value, or a list of values, into a TOML array of strings.
func quoteWords(value string) string {
	words := strings.Split(strings.Trim(value, "[] \t"), ",")
	for i, word := range words {
		words[i] = strconv.Quote(strings.Trim(word, " \t\"'“”„‘’"))
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// splitLine takes apart "name = value  # comment". The comment keeps its leading space.
func splitLine(line string) (name, value, comment string, ok bool) {
	name, value, ok = strings.Cut(line, "=")
	name = strings.TrimSpace(name)
	const nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-."
	if !ok || name == "" || strings.Trim(strings.ToLower(name), nameLetters) != "" {
		return "", "", "", false
	}
	for i := range len(value) {
		if value[i] == '#' && strings.Count(value[:i], `"`)%2 == 0 {
			end := len(strings.TrimRight(value[:i], " \t"))
			return name, value[:end], value[end:], true
		}
	}
	return name, value, "", true
}

// UnmarshalTOML flattens a document. The library's interface dictates the any.
func (d document) UnmarshalTOML(parsed any) error {
	d.add("", parsed)
	return nil
}

func (d document) add(name string, value any) {
	inner, isTable := value.(map[string]any)
	if isTable {
		for key, value := range inner {
			d.add(strings.TrimPrefix(name+"."+strings.ToLower(key), "."), value)
		}
		return
	}
	items, isArray := value.([]any)
	if !isArray {
		items = []any{value}
	}
	_, twice := d[name]
	if twice {
		items = nil // The name is given in two letter cases, and neither can be preferred.
	}
	d[name] = nil
	for _, item := range items {
		d[name] = append(d[name], strings.TrimSpace(fmt.Sprint(item)))
	}
}
