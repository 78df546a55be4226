package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Unreadable stands in a decoded text for bytes that were no character.
const Unreadable = utf8.RuneError

// Decode returns a file's text with Unix line ends. The file is UTF-8, or UTF-16 with its byte order mark.
func Decode(data []byte) string {
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	decoded, _, _ := transform.Bytes(decoder, data) // Bad bytes become Unreadable, and are no error.
	const endOfFile = "\x1a"                        // as DOS marked it
	text := strings.TrimSuffix(strings.TrimLeft(string(decoded), "\ufeff"), endOfFile)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	return strings.ReplaceAll(text, "\u00a0", " ")
}

// IsUnreadable reports whether a decoded character shows that its file has some other encoding.
// UTF-16 without its mark decodes to zeros between the letters.
func IsUnreadable(r rune) bool { return r == Unreadable || r == 0 }

// LosesText reports whether writing back what Decode returns would lose characters of the file.
func LosesText(data []byte) bool {
	return !utf8.Valid(data) && strings.ContainsRune(Decode(data), Unreadable)
}

// AdviseUTF8 adds the remedy to a fault of a decoded text, if a character of the text could not be read.
func AdviseUTF8(fault error, text string) error {
	if fault == nil || !strings.ContainsFunc(text, IsUnreadable) {
		return fault
	}
	return fmt.Errorf("%w; a character cannot be read: save the file as UTF-8", fault)
}
