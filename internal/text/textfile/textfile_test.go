package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, saved := range []string{
		"é\nb", "é\r\nb", "é\rb", "\xef\xbb\xbfé\nb", "é\r\nb\x1a",
		"\xff\xfe\xe9\x00\r\x00\n\x00b\x00", "\xfe\xff\x00\xe9\x00\n\x00b",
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

func TestOtherEncodingsAreNotGuessedAt(t *testing.T) {
	for saved, isOther := range map[string]bool{
		"\xe9t\xe9": true, "a\x00b\x00": true, "\xff\xfe\x00\x00a\x00\x00\x00": true,
		"été": false, "\xff\xfe\xe9\x00": false,
	} {
		err := AdviseUTF8(errors.New("bad"), Decode([]byte(saved)))
		if strings.HasSuffix(err.Error(), "save the file as UTF-8") != isOther {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}

func TestLosesText(t *testing.T) {
	for saved, want := range map[string]bool{"\xe9t": true, "é\ufffd": false, "\xff\xfe\xe9\x00": false} {
		if LosesText([]byte(saved)) != want {
			t.Errorf("%q: want %v", saved, want)
		}
	}
}

func TestCheckJSONLists(t *testing.T) {
	for text, fits := range map[string]bool{
		`[1, 2]`: true, `[[1, 2], {"a": 1, "b": 2}]`: true, `["a,\",b,c", 2]`: true, `]},,,`: true,
		`[1, 2, 3]`: false, `["\\", [], 3]`: false, `{"a": 1, "b": 2, "c": 3}`: false,
		strings.Repeat("[", 101): false,
	} {
		if err := CheckJSONLists(text, 2); (err == nil) != fits {
			t.Errorf("%s: got %v", text, err)
		}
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
