// Package store keeps the player's files. Reading is done at once; writing is
// left to a goroutine, so that a slow disk never holds up a step.
package store

import (
	"errors"
	"io/fs"
	"sync"
	"syscall"

	"snake/internal/textfile"
)

// Store is the game's files.
type Store struct {
	dirs   Dirs
	notify func(message string)

	failure sync.Once // one warning is enough for a disk that takes nothing
	writers sync.WaitGroup

	mu      sync.Mutex
	pending []func() error // the first is being done
}

// Open makes a store. It tells the player of trouble through notify, which it
// calls from any goroutine.
func Open(dirs Dirs, notify func(message string)) *Store {
	s := &Store{dirs: dirs, notify: notify}
	if dirs.Config == "" || dirs.Data == "" {
		s.fail(errNoHome)
	}
	return s
}

// Flush waits for all writing to end.
func (s *Store) Flush() { s.writers.Wait() }

// later queues a change, to be made under its folder's lock. Changes are made in order.
func (s *Store) later(dir string, change func() error) {
	write := func() error { return locked(dir, change) }
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = append(s.pending, write)
	if len(s.pending) == 1 {
		s.writers.Go(func() {
			for next := write; next != nil; next = s.advance() {
				if err := next(); err != nil {
					s.fail(err)
				}
			}
		})
	}
}

// advance drops the write that is done, and returns the next one or nil.
func (s *Store) advance() func() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = s.pending[1:]
	if len(s.pending) == 0 {
		return nil
	}
	return s.pending[0]
}

func (s *Store) fail(err error) {
	s.failure.Do(func() { s.notify("cannot save, so playing on without: " + err.Error()) })
}

// load hands a file to parse, and tells the player if it cannot be used.
func (s *Store) load(path string, limit int64, parse func([]byte) error) {
	if err := textfile.Load(path, limit, parse); err != nil && !absent(err) {
		s.notify(err.Error() + "; it is not used, and will be kept under another name")
	}
}

// absent reports whether an error only means that nothing has been saved yet.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
