package console

import "testing"

func TestNoControlCharacterIsPrinted(t *testing.T) {
	for text, want := range map[string]string{
		`C:\maçã's 蛇.txt`:   `C:\maçã's 蛇.txt`,
		"a\x1b[2Jb\a\r\x7f": `a\x1b[2Jb\a\r\x7f`,
		"a\u009b2J\u202e":   `a\u009b2J\u202e`,
		"a\x9b2J":           "a\uFFFD2J",
	} {
		if got := Printable(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
