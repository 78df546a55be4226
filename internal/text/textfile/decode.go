package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Decode returns a file's text as UTF-8 with Unix line ends, whatever encoding
// and line ends it had.
func Decode(data []byte) string {
	if decoded, err := encodingOf(data).NewDecoder().Bytes(data); err == nil {
		data = decoded
	}
	const endOfFile = "\x1a" // as DOS marked it
	text := strings.TrimSuffix(strings.TrimLeft(string(data), "\ufeff"), endOfFile)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text)
}

func encodingOf(data []byte) encoding.Encoding {
	begins := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case begins("\xff\xfe"), hasZerosFrom(1, data):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case begins("\xfe\xff"), hasZerosFrom(0, data):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data) || isMostlyUTF8(data):
		return unicode.UTF8
	case hasDOSLine(data):
		return charmap.CodePage437
	}
	return charmap.Windows1252
}

// hasZerosFrom tells UTF-16 with no byte order mark: every other byte of its
// Latin letters is zero, and hardly any of the rest.
func hasZerosFrom(first int, data []byte) bool {
	if len(data)%2 != 0 || bytes.IndexByte(data, 0) < 0 {
		return false
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	return zeros[first] > len(data)/8 && zeros[1-first] <= zeros[first]/8
}

// isMostlyUTF8 keeps one damaged byte from garbling all the rest.
func isMostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data) {
		switch {
		case r == utf8.RuneError:
			balance--
		case r >= utf8.RuneSelf:
			balance++
		}
	}
	return balance >= 0
}

// hasDOSLine looks for a run of the blocks or lines of code page 437, which
// would be one letter over and over in a Windows file.
func hasDOSLine(data []byte) bool {
	for _, b := range []byte{0xb0, 0xb1, 0xb2, 0xc4, 0xcd, 0xdb} {
		if bytes.Contains(data, []byte{b, b, b}) {
			return true
		}
	}
	return false
}
