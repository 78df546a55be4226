package maze

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text/locale"
)

// line is a line of a file.
type line struct {
	raw    string // without its line end
	text   string // without the blanks around it, too
	number int    // from 1
	indent int    // in characters
}

func splitLines(text string) (lines []line) {
	for raw := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		l := line{raw: raw, text: strings.TrimSpace(raw), number: len(lines) + 1}
		blanks, _, _ := strings.Cut(raw, l.text)
		l.indent = utf8.RuneCountInString(blanks)
		lines = append(lines, l)
	}
	return lines
}

// fault is at the character so many places into the text.
func (l line) fault(offset int, cause locale.Phrase) Fault {
	return Fault{Cause: cause, Line: l.number, Column: 1 + l.indent + offset}
}

func (l line) isBlank() bool { return l.text == "" }

func (l line) isComment() bool {
	return strings.HasPrefix(l.text, ";") || strings.HasPrefix(l.text, "//") && hasWord(l.text)
}

// isFence reports whether it is what Markdown puts round a drawing.
func (l line) isFence() bool { return strings.HasPrefix(l.text, "```") }

// isRule reports whether it is a line such as underlines a title.
func (l line) isRule() bool { return !l.isBlank() && strings.Trim(l.text, "=-~_") == "" }

// setting splits "apples: 8" or "apples = 8". Its key is one word, so that
// "Level 2: The pond" can be a title, unless its value is a number.
func (l line) setting() (key, value string, ok bool) {
	at := strings.IndexAny(l.text, ":=")
	if at < 0 {
		return "", "", false
	}
	key, value = strings.ToLower(strings.TrimSpace(l.text[:at])), strings.TrimSpace(l.text[at+1:])
	_, err := strconv.Atoi(value)
	isStray := func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && (r != ' ' || err != nil) }
	return key, value, hasWord(key) && !strings.ContainsFunc(key, isStray)
}

// isWriting tells words from a row, even one with a stray letter in it.
func (l line) isWriting() bool {
	if !hasWord(l.text) {
		return false
	}
	if _, _, ok := l.setting(); ok {
		return true
	}
	letters, marks := 0, 0
	for _, r := range l.undecorated() {
		switch {
		case unicode.IsLetter(r):
			letters++
		case !unicode.IsSpace(r):
			marks++
		}
	}
	return marks <= 2*letters
}

// undecorated is "Pond" for "== Pond ==".
func (l line) undecorated() string { return strings.Trim(l.text, "#=*-~_ \t") }

// hasWord looks for two different letters side by side, other than the S and X
// of a drawing.
func hasWord(text string) bool {
	previous := ' '
	for _, r := range text {
		r = unicode.ToLower(r)
		if r != previous && unicode.IsLetter(r) && unicode.IsLetter(previous) {
			if pair := string([]rune{previous, r}); pair != "sx" && pair != "xs" {
				return true
			}
		}
		previous = r
	}
	return false
}
