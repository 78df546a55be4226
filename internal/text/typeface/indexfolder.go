package typeface

import (
	"os"
	"path/filepath"
)

// indexSize is room for the index of a few thousand fonts, in bytes.
const indexSize = 1 << 20

// indexFolder chooses where the font library keeps its index. The library tries only once, and
// gives up unless it can write that file. So a temporary folder stands in for a full or read-only cache.
func indexFolder() (folder string, release func(), err error) {
	cache, err := os.UserCacheDir()
	folder = filepath.Join(cache, "snake")
	if err == nil && canHoldIndex(folder) {
		return folder, func() {}, nil
	}
	// The runtime folder is in memory, so it has room when the disk is full. Without one, this is the usual place.
	folder, err = os.MkdirTemp(os.Getenv("XDG_RUNTIME_DIR"), "snake")
	return folder, func() { _ = os.RemoveAll(folder) }, err
}

// canHoldIndex reports whether a folder has room, and whether any index in it can be replaced.
func canHoldIndex(folder string) bool {
	if os.MkdirAll(folder, 0o700) != nil {
		return false
	}
	indexes, _ := filepath.Glob(filepath.Join(folder, "font_index*"))
	for _, path := range indexes {
		index, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return false
		}
		_ = index.Close() // Nothing was written.
	}
	trial := filepath.Join(folder, "trial")
	defer func() { _ = os.Remove(trial) }()
	return os.WriteFile(trial, make([]byte, indexSize), 0o600) == nil
}
