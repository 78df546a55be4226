package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, saved := range []string{
		"é\nb", "é\r\nb", "é\rb", "\xef\xbb\xbfé\nb", "\xe9\r\nb\x1a",
		"\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b",
		"\xe9\x00\n\x00b\x00", "\x00\xe9\x00\n\x00b",
		"\xff\xfe\x00\x00\xe9\x00\x00\x00\n\x00\x00\x00b\x00\x00\x00",
	} {
		if got := Decode([]byte(saved)); got != "é\nb" {
			t.Errorf("%q became %q", saved, got)
		}
	}
}

func TestOneDamagedByteGarblesNoOther(t *testing.T) {
	if got := Decode([]byte("été\xff")); got != "été\ufffd" {
		t.Errorf("got %q", got)
	}
}

func TestReadRefuses(t *testing.T) {
	dir := t.TempDir()
	large := filepath.Join(dir, "large")
	if err := os.WriteFile(large, make([]byte, Megabyte+1), 0o644); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		large: "limit of 1 MB", dir: "not a plain file", large + "r": "no such file",
	} {
		if _, err := Read(path, Megabyte); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
