// Package store keeps the player's files. Reading is done at once. Writing is left to a goroutine, so that a slow
// disk never holds up a step. What cannot be written is kept in memory and tried again.
package store

import (
	"errors"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/gofrs/flock"

	"snake/internal/player/effect"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// Store reads and writes the game's files. Its methods must be called from one goroutine, the game's loop.
type Store struct {
	dirs   Dirs
	notify func(message string)
	queue  *queue

	forVisitors     bool
	visitorLastGame *replay.Replay
	reservations    map[string]*flock.Flock // by the path of a new maze

	scoresUnusable atomic.Bool // scores.json was damaged or too new when it was read
	mergeFailed    atomic.Bool // the recent scores could not be moved into scores.json

	mu      sync.Mutex
	results []func() // the calls that DeliverResults has yet to make
	wake    func()
	warned  map[string]bool // by cause
}

// Open makes a store. It tells the player of trouble through notify, which it calls from any goroutine.
func Open(dirs Dirs, notify func(message string)) *Store {
	s := &Store{dirs: dirs, notify: notify, reservations: map[string]*flock.Flock{}, warned: map[string]bool{}}
	s.queue = newQueue(s.write, s.report)
	if dirs.Config == "" || dirs.Data == "" {
		s.warnOnce(errNoHome)
	}
	s.queue.add("", task(func() { sweep(dirs) }), nil)
	return s
}

// WakeWith sets the function that is called, from any goroutine, when DeliverResults has work. It may be nil.
func (s *Store) WakeWith(wake func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wake = wake
}

// DeliverResults calls the Then of each effect that has a new result. It reports whether there was any.
func (s *Store) DeliverResults() bool {
	s.mu.Lock()
	results := s.results
	s.results = nil
	s.mu.Unlock()
	for _, deliver := range results {
		deliver()
	}
	return len(results) > 0
}

// Flush waits until every write has been tried.
func (s *Store) Flush() { s.queue.eachFailed(func(*job) {}) }

// FinishSaving tries the failed writes again, and says what is still not on disk.
//
// It leaves out a file that is read-only or has no home, because the player wants no saving there and has been
// warned. A drawing always counts: it is the player's own work.
func (s *Store) FinishSaving() effect.Unsaved {
	s.queue.retry()
	var unsaved effect.Unsaved
	s.queue.eachFailed(func(failed *job) {
		if !isDeliberate(failed.err) || isDrawing(failed.change) {
			noteUnsaved(&unsaved, failed)
		}
	})
	return unsaved
}

func noteUnsaved(unsaved *effect.Unsaved, failed *job) {
	if unsaved.Err == nil {
		unsaved.Err = failed.err
	}
	switch failed.change.(type) {
	case *settingsChange:
		unsaved.Settings = true
	case *scoresChange:
		unsaved.Scores = true
	case *savedGameChange, savedGameDeletion:
		unsaved.Games = true
	case *replayChange, *keptReplayChange, *bestSolveChange:
		unsaved.Replays = true
	case *mazeChange, *mazeCopy:
		if !slices.Contains(unsaved.Mazes, failed.key) {
			unsaved.Mazes = append(unsaved.Mazes, failed.key)
		}
	}
}

// Close makes a last try at what is unsaved, and waits for it.
func (s *Store) Close() {
	s.queue.close()
	s.releaseReservations()
}

func (s *Store) write(c change) error {
	err := c.write(s)
	if err != nil {
		s.warnOnce(err)
	}
	return err
}

func (s *Store) report(callers []func(error), err error) {
	for _, then := range callers {
		s.postResult(func() { then(err) })
	}
}

// postResult has the loop make a call.
func (s *Store) postResult(deliver func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results = append(s.results, deliver)
	if s.wake != nil && len(s.results) == 1 {
		s.wake()
	}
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
