// Package locale translates what the window shows, from embedded gettext files.
//
// make translations finds the texts by the names T, F, N, C, Mark and Say, so each
// must be one string literal at the call. A comment that begins "Translators:"
// on the line above goes with it.
package locale

import (
	"fmt"
	"io"
	"strings"
)

// Catalogue holds one language's texts. The zero value is English.
type Catalogue struct {
	texts  map[key][]string // a translation, or one for each plural form
	plural formula
}

// Mark has a text in a table translated. Pass it through T when showing it.
func Mark(text string) string { return text }

// T translates a text.
func (c Catalogue) T(text string) string { return c.C("", text) }

// C translates a text that means different things in different contexts.
func (c Catalogue) C(context, text string) string {
	if forms := c.texts[key{context, text}]; forms != nil {
		return forms[0]
	}
	return text
}

// F translates a format, and fills it in.
func (c Catalogue) F(format string, args ...any) string {
	if forms := c.texts[key{text: format}]; forms != nil {
		return fmt.Sprintf(goFormat(forms[0]), args...)
	}
	return fmt.Sprintf(format, args...)
}

// N is F for a text that depends on a count, which fills the first placeholder.
func (c Catalogue) N(one, many string, count int, rest ...any) string {
	format, size := many, max(count, -count)
	if size == 1 {
		format = one
	}
	if forms := c.texts[key{text: one}]; forms != nil {
		format = goFormat(forms[min(c.plural(size), len(forms)-1)])
	}
	return fmt.Sprintf(format, append([]any{count}, rest...)...)
}

// goFormat rewrites the numbered placeholders that translators' tools know,
// such as %2$03d, as fmt wants them: %03[2]d.
func goFormat(format string) string {
	const digits = "0123456789"
	var done strings.Builder
	for {
		before, after, found := strings.Cut(format, "%")
		done.WriteString(before)
		if !found {
			return done.String()
		}
		position, rest := leading(after, digits)
		if position == "" || !strings.HasPrefix(rest, "$") {
			escaped := min(1, len(after)) // the next may be a second %
			done.WriteString("%" + after[:escaped])
			format = after[escaped:]
			continue
		}
		flags, rest := leading(rest[1:], "+-#."+digits)
		done.WriteString("%" + flags + "[" + position + "]")
		format = rest
	}
}

// leading splits text after the characters of a set that it begins with.
func leading(text, set string) (lead, rest string) {
	rest = strings.TrimLeft(text, set)
	return text[:len(text)-len(rest)], rest
}

// readCatalogue reads a .po file, leaving unfinished entries in English.
func readCatalogue(file io.Reader) (Catalogue, error) {
	c := Catalogue{texts: map[key][]string{}}
	var header entry
	for e, err := range entries(file) {
		switch {
		case err != nil:
			return Catalogue{}, err
		case e.key == key{}:
			header = e
		case e.finished():
			c.texts[e.key] = e.forms
		}
	}
	var err error
	if _, c.plural, err = parsePluralForms(header.field("Plural-Forms")); err != nil {
		return Catalogue{}, err
	}
	return c, nil
}
