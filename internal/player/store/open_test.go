package store

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestJSONIsRefusedForItsRealCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "level.json")
	for text, says := range map[string]string{
		`{"walls": [[1, 2]]}`: "neither a maze nor a replay",
		`{"version": 1, "mo`:  "not a whole replay",
		`{"version": 99}`:     "newer",
	} {
		write(t, path, text)
		if _, err := ReadGameFile(path); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
