package mazefile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Unnamed is the name of a maze that has no other.
const Unnamed = "Maze"

// TidyName makes any text into a name that is safe to show and to save. Accents
// are joined to their letters, which is how fonts have them.
func TidyName(text string) string {
	printable := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r == utf8.RuneError:
			return '?'
		}
		return r
	}, text)
	name := []rune(norm.NFC.String(singleSpaced(printable)))
	if len(name) == 0 {
		return Unnamed
	}
	return strings.TrimSpace(string(name[:min(len(name), MaxName)]))
}

// isName reports whether TidyName would lose nothing of a text.
func isName(text string) bool {
	text = singleSpaced(text)
	length := min(utf8.RuneCountInString(text), utf8.RuneCountInString(norm.NFC.String(text)))
	return length >= 1 && length <= MaxName && !strings.ContainsFunc(text, unicode.IsControl)
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
