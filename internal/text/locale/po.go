package locale

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
)

type key struct{ context, text string }

// entry is one text of a .po file. That with the empty key is the header.
type entry struct {
	key
	many  string // the English plural, if it has one
	forms []string
	fuzzy bool
}

func (e entry) finished() bool { return !e.fuzzy && len(e.forms) > 0 && !slices.Contains(e.forms, "") }

// field gives the value of a line of the header.
func (e entry) field(name string) string {
	for line := range strings.Lines(strings.Join(e.forms, "")) {
		if label, value, _ := strings.Cut(line, ":"); strings.EqualFold(label, name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// entries reads a .po file, only as far as it is asked to.
func entries(file io.Reader) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		var p poParser
		lines := bufio.NewScanner(file)
		for number := 1; lines.Scan(); number++ {
			line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
			if p.endsBefore(line) {
				if !yield(p.entry, nil) {
					return
				}
				p = poParser{}
			}
			if err := p.read(line); err != nil {
				yield(entry{}, fmt.Errorf("line %d: %w", number, err))
				return
			}
		}
		if p.forms != nil || lines.Err() != nil {
			yield(p.entry, lines.Err())
		}
	}
}

// poParser gathers the lines of one entry.
type poParser struct {
	entry
	open *string // what a further quoted line continues
}

func (p *poParser) endsBefore(line string) bool {
	return p.forms != nil && line != "" && line[0] != '"' && !strings.HasPrefix(line, "msgstr")
}

func (p *poParser) read(line string) error {
	switch {
	case strings.HasPrefix(line, "#,"):
		p.fuzzy = p.fuzzy || strings.Contains(line, "fuzzy")
		return nil
	case strings.HasPrefix(line, "#~"): // a retired entry, whose flags go with it
		p.fuzzy = false
		return nil
	case line == "" || line[0] == '#':
		return nil
	}
	keyword, quoted, _ := strings.Cut(line, `"`)
	text, err := strconv.Unquote(`"` + quoted)
	if err != nil {
		return fmt.Errorf("badly quoted text in %s", line)
	}
	switch strings.TrimSpace(keyword) {
	case "msgctxt":
		p.open = &p.context
	case "msgid":
		p.open = &p.text
	case "msgid_plural":
		p.open = &p.many
	case "msgstr", fmt.Sprintf("msgstr[%d]", len(p.forms)):
		p.forms = append(p.forms, "")
		p.open = &p.forms[len(p.forms)-1]
	case "":
	default:
		p.open = nil
	}
	if p.open == nil {
		return fmt.Errorf("did not expect %s", line)
	}
	*p.open += text
	return nil
}
