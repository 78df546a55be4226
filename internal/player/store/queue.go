package store

import (
	"errors"
	"slices"
	"sync"
	"time"
)

// The wait before a failed write is tried again. It doubles while the write keeps failing.
const (
	firstRetryDelay   = time.Second
	longestRetryDelay = 30 * time.Second
)

// change is something to be written.
type change interface {
	write(s *Store) error
	// merge takes in the next change with the same key, if one write can make both. It reports whether it did.
	merge(next change) bool
}

// request is a change that is not on disk yet.
type request struct {
	// key is the path that the change is for. Requests with the same key are done in order, so one that fails holds
	// back those after it.
	key     string
	change  change
	err     error         // why the last try failed
	waiting []func(error) // the callers who want to know the result
	told    int           // how many of them know of the failure
}

// queue carries out requests on a goroutine that runs only while there is work. It keeps a request that fails, and
// tries it again with every later request and after a delay.
type queue struct {
	write func(change) error

	mu         sync.Mutex
	idle       sync.Cond
	requests   []*request // those that the goroutine has not taken
	taken      []*request // those that it is trying now
	running    bool
	passWanted bool
	closed     bool
	retryDelay time.Duration
	retryTimer *time.Timer
}

func newQueue(write func(change) error) *queue {
	q := &queue{write: write, retryDelay: firstRetryDelay}
	q.idle.L = &q.mu
	return q
}

// add queues a change. If then is not nil, the queue's goroutine calls it at the first failure and at the success.
func (q *queue) add(key string, c change, then func(error)) {
	added := &request{key: key, change: c}
	if then != nil {
		added.waiting = append(added.waiting, then)
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.requests = append(q.requests, added)
	q.start()
}

// retry tries the requests that have failed, if there are any.
func (q *queue) retry() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running || len(q.requests) > 0 {
		q.start()
	}
}

// start asks for a pass over the requests. The caller holds the mutex.
func (q *queue) start() {
	q.passWanted = true
	if !q.running {
		q.running = true
		go q.run()
	}
}

func (q *queue) run() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.passWanted {
		q.taken = mergeRequests(q.requests)
		q.requests = nil
		q.passWanted = false
		q.mu.Unlock()
		failed := q.pass(q.taken)
		q.mu.Lock()
		q.taken = nil
		q.requests = append(failed, q.requests...)
	}
	q.scheduleRetry()
	q.running = false
	q.idle.Broadcast()
}

// mergeRequests joins each request to the one before it with the same key, where it can. So writes do not pile up on a
// disk that is slow or full.
func mergeRequests(requests []*request) []*request {
	var merged []*request
	latest := map[string]*request{}
	for _, next := range requests {
		previous := latest[next.key]
		if previous != nil && previous.change.merge(next.change) {
			previous.waiting = append(previous.waiting, next.waiting...)
			continue
		}
		merged = append(merged, next)
		latest[next.key] = next
	}
	return merged
}

// pass tries each request once, and returns those to try again.
func (q *queue) pass(requests []*request) (failed []*request) {
	for _, r := range requests {
		if _, isDeletion := r.change.(fileDeletion); isDeletion {
			failed = q.deleteFile(r, failed)
			continue
		}
		r.err = heldBackBy(r, failed)
		if r.err == nil {
			r.err = q.write(r.change)
		}
		if r.err == nil || errors.Is(r.err, errUnreadable) {
			report(r.waiting, r.err)
			continue
		}
		report(r.waiting[r.told:], r.err)
		r.told = len(r.waiting)
		failed = append(failed, r)
	}
	return failed
}

// deleteFile tries a deletion once. If that works, it forgets the failed requests for the file, so that none of
// them brings the file back.
func (q *queue) deleteFile(deletion *request, failed []*request) (stillFailed []*request) {
	err := q.write(deletion.change)
	report(deletion.waiting, err)
	if err != nil {
		return failed
	}
	return slices.DeleteFunc(failed, func(r *request) bool { return r.key == deletion.key })
}

func report(callers []func(error), err error) {
	for _, then := range callers {
		then(err)
	}
}

// heldBackBy returns the earlier failure that a request must wait for, if there is one.
func heldBackBy(r *request, failed []*request) error {
	_, deletesGame := r.change.(savedGameDeletion)
	for _, earlier := range failed {
		if earlier.key == r.key || deletesGame && isProgress(earlier.change) && !isDeliberate(earlier.err) {
			return earlier.err
		}
	}
	return nil
}

// isProgress reports whether a change may hold what replaces a saved game.
func isProgress(c change) bool {
	switch c.(type) {
	case *scoresChange, *replayChange, *bestSolveChange, *savedGameChange:
		return true
	}
	return false
}

// scheduleRetry sets the timer, but only if a failure may go away by itself. The caller holds the mutex.
func (q *queue) scheduleRetry() {
	if q.retryTimer != nil {
		q.retryTimer.Stop()
	}
	timeMayMend := slices.ContainsFunc(q.requests, func(r *request) bool { return !isDeliberate(r.err) })
	if !timeMayMend || q.closed {
		q.retryDelay = firstRetryDelay
		return
	}
	q.retryTimer = time.AfterFunc(q.retryDelay, q.retry)
	q.retryDelay = min(2*q.retryDelay, longestRetryDelay)
}

// eachFailed waits until every request has been tried, and then calls visit for each failed one, in order.
func (q *queue) eachFailed(visit func(*request)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.running {
		q.idle.Wait()
	}
	for _, r := range q.requests {
		visit(r)
	}
}

// eachPending calls visit, in order, for each change that may not be on disk yet. It does not wait for the disk.
func (q *queue) eachPending(visit func(change)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, r := range slices.Concat(q.taken, q.requests) {
		visit(r.change)
	}
}

// close makes a last try at every request, and sets no more timers.
func (q *queue) close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.retry()
	q.eachFailed(func(*request) {})
}

// taskKey is the key of every task. No path is like it, so no failed write holds a task back.
const taskKey = "tasks"

// task is work for the queue's goroutine that writes nothing of the player's, and so cannot fail.
type task func()

func (t task) write(*Store) error {
	t()
	return nil
}

func (task) merge(change) bool { return false }

// fileDeletion deletes a file of one of the game's folders, because the player has asked for that.
type fileDeletion struct{ dir, path string }

func (d fileDeletion) write(*Store) error { return deleteIn(d.dir, d.path) }

func (fileDeletion) merge(change) bool { return false }
