package store

import (
	"os"
	"path/filepath"
	"strings"
)

// sweep deletes the temporary files of games that were killed as they wrote.
func sweep(dirs Dirs) {
	removeTemporary(dirs.Config, dirs.Settings())
	removeTemporary(dirs.Data, dirs.Scores())
	files, _ := os.ReadDir(dirs.Replays()) // there is no folder before the first
	for _, file := range files {
		if strings.HasSuffix(file.Name(), replaySuffix+temporarySuffix) {
			name := strings.TrimSuffix(file.Name(), temporarySuffix)
			removeTemporary(dirs.Replays(), filepath.Join(dirs.Replays(), name))
		}
	}
}

// removeTemporary takes the lock only if there is something to remove. Once it
// has the lock, what is still there belongs to no game that is running.
func removeTemporary(dir, path string) {
	target, err := followLinks(path)
	if dir == "" || err != nil {
		return
	}
	temporary := target + temporarySuffix
	if _, err := os.Lstat(temporary); err == nil {
		_ = locked(dir, func() error { return os.Remove(temporary) }) // it does no harm if it stays
	}
}
