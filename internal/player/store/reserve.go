package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"snake/internal/job"
)

// reservationSuffix ends the name of a hidden file that a game keeps locked, to hold the path of a new maze.
const reservationSuffix = ".snake-reserved"

// ReserveMazePath gives done a path such as my-maze-3.txt that no file has, and that no other window is given.
// The file is made only by the first PutMaze.
func (s *Store) ReserveMazePath(stem string, done func(path string)) *job.Job {
	var path string
	return s.submitAndAnswer(taskKey, task(func() { path = s.reserveFreePath(stem) }), func(error) { done(path) })
}

func (s *Store) reserveFreePath(stem string) string {
	taken := map[string]bool{}
	for _, path := range s.mazes() { // with those that are still waiting to be written
		taken[path] = true
	}
	for number := 1; ; number++ {
		path := numberedPath(filepath.Join(s.dirs.Mazes(), stem), number, ".txt")
		// The file is looked for last, because another window may write it just before it lets go of the path.
		if !taken[path] && s.reserve(path) && !exists(path) {
			return path
		}
	}
}

// reserve reports false if another window holds a path. On a disk that cannot be written, nobody can hold one.
func (s *Store) reserve(path string) bool {
	if s.dirs.Data == "" || s.forVisitors || s.reservations[path] != nil {
		return true
	}
	_ = os.MkdirAll(s.dirs.Mazes(), privateFolder) // if this fails, so does the lock
	reservation := flock.New(hiddenBeside(path, reservationSuffix))
	held, err := reservation.TryLock()
	if held {
		s.reservations[path] = reservation
	}
	return held || err != nil
}

func (s *Store) releaseReservations() {
	for _, reservation := range s.reservations {
		release(reservation)
	}
	clear(s.reservations)
}

// release ignores errors, because the next start sweeps away a reservation that stays.
func release(reservation *flock.Flock) {
	_ = reservation.Unlock()
	_ = os.Remove(reservation.Path())
}
