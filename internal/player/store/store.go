// Package store keeps the player's files. Reading is done at once; writing is
// left to a goroutine, so that a slow disk never holds up a step.
package store

import (
	"errors"
	"io/fs"
	"sync"
	"syscall"

	"snake/internal/text/textfile"
)

// Store is the game's files.
type Store struct {
	dirs   Dirs
	notify func(message string)

	writers sync.WaitGroup

	mu      sync.Mutex
	pending []func() error  // the first is being done
	warned  map[string]bool // by cause
}

// Open makes a store. It tells the player of trouble through notify, which it
// calls from any goroutine.
func Open(dirs Dirs, notify func(message string)) *Store {
	s := &Store{dirs: dirs, notify: notify, warned: map[string]bool{}}
	if dirs.Config == "" || dirs.Data == "" {
		s.fail(errNoHome)
	}
	s.queue(func() error {
		sweep(dirs)
		return nil
	})
	return s
}

// Flush waits for all writing to end.
func (s *Store) Flush() { s.writers.Wait() }

// later queues a change, to be made under its folder's lock. Changes are made in order.
func (s *Store) later(dir string, change func() error) {
	s.queue(func() error { return locked(dir, change) })
}

func (s *Store) queue(write func() error) {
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

// fail warns the player, once for each cause.
func (s *Store) fail(err error) {
	s.mu.Lock()
	warned := s.warned[cause(err)]
	s.warned[cause(err)] = true
	s.mu.Unlock()
	if !warned {
		s.notify("cannot save, so playing on without: " + err.Error())
	}
}

// cause is the same for all the files that one fault, such as a full disk, stops.
func cause(err error) string {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	return err.Error()
}

// load hands a file to parse, and tells the player if it cannot be used.
func (s *Store) load(path string, limit int64, parse func([]byte) error) {
	switch err := textfile.Load(path, limit, parse); {
	case err == nil || absent(err):
	case readOnly(path):
		s.notify(err.Error() + "; it is not used")
	default:
		s.notify(err.Error() + "; it is not used, and will be kept under another name")
	}
}

// absent reports whether an error only means that nothing has been saved yet.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
