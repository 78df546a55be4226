package store

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// sweep deletes the hidden files that killed games have left.
func sweep(dirs Dirs) {
	sweepBehindLink(dirs.Config, dirs.Settings())
	sweepBehindLink(dirs.Data, dirs.Scores())
	for _, dir := range []string{dirs.Config, dirs.Data, dirs.Replays(), dirs.Kept(), dirs.Mazes(), dirs.Puzzles()} {
		files, _ := os.ReadDir(dir) // there is no folder before its first file
		for _, file := range files {
			switch {
			case !strings.HasPrefix(file.Name(), "."):
			case strings.HasSuffix(file.Name(), temporarySuffix):
				removeTemporary(dir, filepath.Join(dir, file.Name()))
			case strings.HasSuffix(file.Name(), reservationSuffix):
				removeStaleReservation(filepath.Join(dir, file.Name()))
			}
		}
	}
}

// sweepBehindLink deletes the temporary file of a path that may be a link into another folder.
func sweepBehindLink(dir, path string) {
	target, err := followLinks(path)
	if dir != "" && err == nil {
		removeTemporary(dir, hiddenBeside(target, temporarySuffix))
	}
}

// removeTemporary takes the folder's lock only if there is something to remove. Once it has the lock, a file that
// is still there belongs to no running game.
func removeTemporary(dir, path string) {
	if exists(path) {
		_ = locked(dir, func() error { return os.Remove(path) }) // the file does no harm if it stays
	}
}

func removeStaleReservation(path string) {
	reservation := flock.New(path)
	unheld, _ := reservation.TryLock()
	if unheld {
		release(reservation)
	}
}
