// Package store keeps the player's files. One file is read at once. Writes and the reading of folders are left to
// goroutines, so that a slow disk never holds up a step. What cannot be written is kept in memory and tried again.
package store

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/gofrs/flock"

	"snake/internal/job"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Store reads and writes the game's files. Its methods must be called on the game's loop, and it calls their
// callbacks there too.
type Store struct {
	dirs   Dirs
	jobs   *job.Runner
	notify func(message string)
	queue  *queue

	forVisitors     bool
	visitorLastGame replay.Game
	reservations    map[string]*flock.Flock // by the path of a new maze; only tasks and Close touch it

	scoresUnusable atomic.Bool // scores.json was damaged or too new when it was read
	mergeFailed    atomic.Bool // the recent scores could not be moved into scores.json

	mu     sync.Mutex
	warned map[string]bool // by cause
}

// Open makes a store. It tells the player of trouble through notify, which it calls from any goroutine.
func Open(dirs Dirs, jobs *job.Runner, notify func(message string)) *Store {
	s := &Store{
		dirs: dirs, jobs: jobs, notify: notify, reservations: map[string]*flock.Flock{}, warned: map[string]bool{},
	}
	s.queue = newQueue(s.write)
	if dirs.Config == "" || dirs.Data == "" {
		s.warnOnce(errNoHome)
	}
	s.submit(taskKey, task(func() { sweep(dirs) }), nil)
	return s
}

// submit is the one way to the disk. If then is not nil, any goroutine may call it, at the first failure and at
// the success.
func (s *Store) submit(key string, c change, then func(error)) {
	switch {
	case !s.forVisitors || visitorMayMake(c):
		s.queue.add(key, c, then)
	case then != nil:
		then(errVisitor)
	}
}

// submitAndAnswer submits a change, and tells done how the first try went.
func (s *Store) submitAndAnswer(key string, c change, done func(error)) *job.Job {
	results := make(chan error, 2) // There is room for the second result, which nobody reads.
	s.submit(key, c, func(err error) { results <- err })
	return job.Start(s.jobs, func(context.Context) error { return <-results }, done)
}

// Flush waits until every write has been tried. The loop must not call it.
func (s *Store) Flush() { s.queue.eachFailed(func(*request) {}) }

// Close makes a last try at what is unsaved, and waits for it.
func (s *Store) Close() {
	s.queue.close()
	s.releaseReservations()
}

func (s *Store) write(c change) error {
	err := c.write(s)
	_, callerIsTold := c.(fileDeletion)
	if err != nil && !callerIsTold {
		s.warnOnce(err)
	}
	return err
}

// warnOnce tells the player of a failed write, once for each cause.
func (s *Store) warnOnce(err error) {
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
	errno, isErrno := errors.AsType[syscall.Errno](err)
	if isErrno {
		return errno.Error()
	}
	return err.Error()
}

// load hands a file to parse, and tells the player if the file cannot be used. It reports whether the file is
// usable or absent.
func (s *Store) load(path string, limit int64, parse func([]byte) error) (ok bool) {
	err := textfile.Load(path, limit, parse)
	switch {
	case err == nil || absent(err):
		return true
	case readOnly(path):
		s.notify(err.Error() + "; it is not used")
	default:
		s.notify(err.Error() + "; it is not used, and will be kept under another name")
	}
	return false
}

// absent reports whether an error only means that nothing has been saved yet.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
