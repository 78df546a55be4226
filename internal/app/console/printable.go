package console

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable spells out the control characters of a text, as in \x1b. A terminal
// would obey them, and the name of a file or a pad can hold any.
func Printable(text string) string {
	var shown strings.Builder
	for _, letter := range text { // A byte that is not UTF-8 comes as the replacement character.
		if unicode.In(letter, unicode.Cc, unicode.Bidi_Control) {
			shown.WriteString(strings.Trim(strconv.QuoteRuneToASCII(letter), "'"))
		} else {
			shown.WriteRune(letter)
		}
	}
	return shown.String()
}
