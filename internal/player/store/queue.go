package store

import (
	"cmp"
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

// job is a change that is not on disk yet.
type job struct {
	// key is the path that the change is for. Jobs with the same key are done in order, so one that fails holds
	// back those after it.
	key     string
	change  change
	err     error         // why the last try failed
	waiting []func(error) // the callers who want to know the result
	told    int           // how many of them know of the failure
}

// queue does jobs on a goroutine that runs only while there is work. It keeps a job that fails, and tries it again
// with every later job and after a delay.
type queue struct {
	write func(change) error
	// report is given the callers to tell of a result, and the result.
	report func(callers []func(error), err error)

	mu         sync.Mutex
	idle       sync.Cond
	jobs       []*job // those that the goroutine has not taken
	running    bool
	passWanted bool
	closed     bool
	retryDelay time.Duration
	retryTimer *time.Timer
}

func newQueue(write func(change) error, report func([]func(error), error)) *queue {
	q := &queue{write: write, report: report, retryDelay: firstRetryDelay}
	q.idle.L = &q.mu
	return q
}

// add queues a change. The callback then, if not nil, is called at the first failure and at the success.
func (q *queue) add(key string, c change, then func(error)) {
	added := &job{key: key, change: c}
	if then != nil {
		added.waiting = append(added.waiting, then)
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, added)
	q.start()
}

// retry tries the jobs that have failed, if there are any.
func (q *queue) retry() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.running || len(q.jobs) > 0 {
		q.start()
	}
}

// start asks for a pass over the jobs. The caller holds the mutex.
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
		taken := q.jobs
		q.jobs = nil
		q.passWanted = false
		q.mu.Unlock()
		failed := q.pass(mergeJobs(taken))
		q.mu.Lock()
		q.jobs = append(failed, q.jobs...)
	}
	q.scheduleRetry()
	q.running = false
	q.idle.Broadcast()
}

// mergeJobs joins each job to the one before it with the same key, where it can. So writes do not pile up on a
// disk that is slow or full.
func mergeJobs(jobs []*job) []*job {
	var merged []*job
	latest := map[string]*job{}
	for _, next := range jobs {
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

// pass tries each job once, and returns those to try again.
func (q *queue) pass(jobs []*job) (failed []*job) {
	heldBack := map[string]error{} // by key
	for _, j := range jobs {
		j.err = cmp.Or(heldBack[j.key], unsavedProgress(j.change, failed))
		if j.err == nil {
			j.err = q.write(j.change)
		}
		if j.err == nil || errors.Is(j.err, errUnreadable) {
			q.report(j.waiting, j.err)
			continue
		}
		q.report(j.waiting[j.told:], j.err)
		j.told = len(j.waiting)
		heldBack[j.key] = j.err
		failed = append(failed, j)
	}
	return failed
}

// unsavedProgress returns the failure that the deletion of a saved game must wait for, if the change is one.
// It does not wait for a file that the player has made read-only.
func unsavedProgress(c change, failed []*job) error {
	if _, isDeletion := c.(savedGameDeletion); !isDeletion {
		return nil
	}
	for _, j := range failed {
		switch j.change.(type) {
		case *scoresChange, *replayChange, *bestSolveChange, *savedGameChange:
			if !isDeliberate(j.err) {
				return j.err
			}
		}
	}
	return nil
}

// scheduleRetry sets the timer, but only if a failure may go away by itself. The caller holds the mutex.
func (q *queue) scheduleRetry() {
	if q.retryTimer != nil {
		q.retryTimer.Stop()
	}
	timeMayMend := slices.ContainsFunc(q.jobs, func(j *job) bool { return !isDeliberate(j.err) })
	if !timeMayMend || q.closed {
		q.retryDelay = firstRetryDelay
		return
	}
	q.retryTimer = time.AfterFunc(q.retryDelay, q.retry)
	q.retryDelay = min(2*q.retryDelay, longestRetryDelay)
}

// lockWhenIdle takes the mutex once every job has been tried. The jobs that are left have failed.
func (q *queue) lockWhenIdle() {
	q.mu.Lock()
	for q.running {
		q.idle.Wait()
	}
}

// eachFailed waits until every job has been tried, and then calls visit for each failed job, in order.
func (q *queue) eachFailed(visit func(*job)) {
	q.lockWhenIdle()
	defer q.mu.Unlock()
	for _, j := range q.jobs {
		visit(j)
	}
}

// discard waits until every job has been tried, and then runs remove. If that works, it forgets the failed jobs
// with the key, so that none of them brings the file back.
func (q *queue) discard(key string, remove func() error) error {
	q.lockWhenIdle()
	defer q.mu.Unlock()
	if err := remove(); err != nil {
		return err
	}
	q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool { return j.key == key })
	return nil
}

// close makes a last try at every job, and sets no more timers.
func (q *queue) close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.retry()
	q.eachFailed(func(*job) {})
}

// task is work for the queue's goroutine that writes nothing of the player's, and so cannot fail.
type task func()

func (t task) write(*Store) error {
	t()
	return nil
}

func (task) merge(change) bool { return false }
