package typeface

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheIndexAvoidsACacheThatCannotHoldIt(t *testing.T) {
	// Each file is a link to something that refuses writes, even from root.
	for _, tc := range []struct {
		name, file, target string
		usable             bool
	}{
		{"a good cache", "other", os.DevNull, true},
		{"a full disk", "trial", "/dev/full", false},
		{"an index that cannot be replaced", "font_index_v6.cache", ".", false},
	} {
		t.Setenv("XDG_CACHE_HOME", t.TempDir())
		t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
		cache := filepath.Join(os.Getenv("XDG_CACHE_HOME"), "snake")
		if err := os.Mkdir(cache, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(tc.target, filepath.Join(cache, tc.file)); err != nil {
			t.Fatal(err)
		}
		folder, release, err := indexFolder()
		if err != nil || (folder == cache) != tc.usable {
			t.Errorf("%s: got %s, %v", tc.name, folder, err)
		}
		release()
		if _, err := os.Stat(folder); (err == nil) != tc.usable {
			t.Errorf("%s: afterwards, the folder gives %v", tc.name, err)
		}
	}
}
