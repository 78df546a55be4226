package app

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
	"golang.org/x/text/unicode/norm"
)

// useSmallComposeTable tells X and Wayland what dead keys type. SDL has them read their table as it starts,
// and the system's own, with thousands of lines, would be a fifth of the game's start-up.
// If anything fails here, they use that one.
func useSmallComposeTable() {
	if os.Getenv("XCOMPOSEFILE") != "" {
		return
	}
	// The file is in memory. It stays open, because Wayland reads it again when the layout changes.
	fd, err := unix.MemfdCreate("compose", unix.MFD_CLOEXEC)
	if err != nil {
		return
	}
	if _, err := unix.Write(fd, []byte(composeTable())); err == nil {
		_ = os.Setenv("XCOMPOSEFILE", fmt.Sprint("/proc/self/fd/", fd)) // Only a malformed name fails.
	}
}

// deadKey is a key that puts an accent on the next letter.
type deadKey struct {
	name  string // as X calls it, after "dead_"
	mark  rune   // the combining accent
	alone rune   // what the key types before a space
}

func deadKeys() []deadKey {
	return []deadKey{
		{"grave", '\u0300', '`'}, {"acute", '\u0301', '\''}, {"circumflex", '\u0302', '^'}, {"tilde", '\u0303', '~'},
		{"macron", '\u0304', '¯'}, {"breve", '\u0306', '˘'}, {"abovedot", '\u0307', '˙'}, {"diaeresis", '\u0308', '"'},
		{"hook", '\u0309', '?'}, {"abovering", '\u030a', '°'}, {"doubleacute", '\u030b', '˝'}, {"caron", '\u030c', 'ˇ'},
		{"belowdot", '\u0323', '.'}, {"cedilla", '\u0327', '¸'}, {"ogonek", '\u0328', '˛'},
	}
}

// composeTable has, in the format of Compose(5), every Latin letter and Greek vowel that takes one accent.
func composeTable() string {
	letters := map[string]rune{}
	for letter := 'a'; letter <= 'z'; letter++ {
		letters[string(letter)] = letter
	}
	for name, letter := range map[string]rune{
		"alpha": 'α', "epsilon": 'ε', "eta": 'η', "iota": 'ι', "omicron": 'ο', "upsilon": 'υ', "omega": 'ω',
	} {
		letters["Greek_"+name] = letter
	}

	var table strings.Builder
	add := func(dead deadKey, key string, result rune) {
		fmt.Fprintf(&table, "<dead_%s> <%s> : U%04X\n", dead.name, key, result)
	}
	for _, dead := range deadKeys() {
		add(dead, "space", dead.alone)
		for key, letter := range letters {
			if small := []rune(norm.NFC.String(string(letter) + string(dead.mark))); len(small) == 1 {
				add(dead, key, small[0])
			}
			if capital := []rune(norm.NFC.String(strings.ToUpper(string(letter)) + string(dead.mark))); len(capital) == 1 {
				add(dead, strings.Replace(strings.ToUpper(key), "GREEK", "Greek", 1), capital[0])
			}
		}
	}
	return table.String()
}
