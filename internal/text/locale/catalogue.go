// Package locale translates what the window shows, from embedded gettext files.
//
// make translations finds the texts by the names T, F, N, C, Mark and Say, so each
// must be one string literal at the call. A comment that begins "Translators:"
// on the line above goes with it.
package locale

import (
	"fmt"
	"strings"

	"github.com/leonelquinteros/gotext"
)

// Catalogue holds one language's texts. The zero value is English.
type Catalogue struct{ po *gotext.Po }

// Mark has a text in a table translated. Pass it through T when showing it.
func Mark(text string) string { return text }

// T translates a text.
func (c Catalogue) T(text string) string {
	if c.po == nil || text == "" { // In a .po file, the empty text is the header.
		return text
	}
	return c.po.Get(text, noArguments()...)
}

// C translates a text that means different things in different contexts.
func (c Catalogue) C(context, text string) string {
	if c.po == nil {
		return text
	}
	return c.po.GetC(text, context, noArguments()...)
}

// F translates a format, and fills it in.
func (c Catalogue) F(format string, args ...any) string {
	if c.po == nil {
		return fmt.Sprintf(format, args...)
	}
	return fmt.Sprintf(goFormat(c.T(format)), args...)
}

// N is F for a text that depends on a count, which fills the first placeholder.
func (c Catalogue) N(one, many string, count int, rest ...any) string {
	amount := max(count, -count)
	format := many
	switch {
	case c.po != nil && c.po.IsTranslatedN(one, amount):
		format = goFormat(c.po.GetN(one, many, amount, noArguments()...))
	case amount == 1:
		format = one
	}
	return fmt.Sprintf(format, append([]any{count}, rest...)...)
}

// noArguments makes gotext return a text as it is. Without it, go vet takes the text for a format.
func noArguments() []any { return nil }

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
			escaped := min(1, len(after)) // The next character may be a second %.
			done.WriteString("%" + after[:escaped])
			format = after[escaped:]
			continue
		}
		flags, rest := leading(rest[1:], "+-#."+digits)
		done.WriteString("%" + flags + "[" + position + "]")
		format = rest
	}
}

// leading cuts text before its first character that is not in the set.
func leading(text, set string) (lead, rest string) {
	rest = strings.TrimLeft(text, set)
	return text[:len(text)-len(rest)], rest
}

// parseCatalogue reads a .po file as gettext's tools write it, with a blank line between entries.
// It leaves out the entries marked fuzzy, which are only guesses, because gotext would show them.
func parseCatalogue(file string) Catalogue {
	var finished []byte
	for _, entry := range splitEntries(file) {
		if !isFuzzy(entry) {
			finished = append(finished, entry+"\n"...)
		}
	}
	po := gotext.NewPo()
	po.Parse(finished)
	return Catalogue{po}
}

func splitEntries(file string) []string {
	return strings.Split(strings.ReplaceAll(file, "\r\n", "\n"), "\n\n")
}

func isFuzzy(entry string) bool {
	for line := range strings.Lines(entry) {
		if strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy") {
			return true
		}
	}
	return false
}
