package job

import (
	"context"
	"slices"
)

// mostQueued keeps a cursor that runs through a long list from leaving minutes of work behind it.
const mostQueued = 32

// Cache remembers the results of jobs by a key, and runs one of those jobs at a time.
type Cache[Result any] struct {
	runner  *Runner
	results map[string]Result

	running    *Job
	runningKey string
	queued     []request[Result] // a stack: the last one is started next
}

type request[Result any] struct {
	key  string
	work func(context.Context) Result
	done func(Result)
}

// NewCache starts with no results.
func NewCache[Result any](r *Runner) *Cache[Result] {
	return &Cache[Result]{runner: r, results: map[string]Result{}}
}

// Get returns the result for a key, if its job has ended.
func (c *Cache[Result]) Get(key string) (result Result, known bool) {
	result, known = c.results[key]
	return result, known
}

// Request is Queue for a caller who no longer wants any other key. It cancels their jobs.
func (c *Cache[Result]) Request(key string, work func(context.Context) Result, done func(Result)) {
	if key != c.runningKey {
		c.Cancel()
	}
	c.Queue(key, work, done)
}

// Queue has a result worked out next, unless it is known or under way. Only then is done called, which may be nil.
func (c *Cache[Result]) Queue(key string, work func(context.Context) Result, done func(Result)) {
	_, known := c.results[key]
	if known || c.running.Running() && key == c.runningKey {
		return
	}
	c.queued = slices.DeleteFunc(c.queued, func(earlier request[Result]) bool { return earlier.key == key })
	c.queued = append(c.queued, request[Result]{key, work, done})
	if len(c.queued) > mostQueued {
		c.queued = c.queued[1:]
	}
	c.startNext()
}

// Cancel drops the jobs that have not ended. The results stay.
func (c *Cache[Result]) Cancel() {
	c.running.Cancel()
	c.queued = nil
}

func (c *Cache[Result]) startNext() {
	if c.running.Running() || len(c.queued) == 0 {
		return
	}
	next := c.queued[len(c.queued)-1]
	c.queued = c.queued[:len(c.queued)-1]
	c.runningKey = next.key
	c.running = Start(c.runner, next.work, func(result Result) {
		c.results[next.key] = result
		if next.done != nil {
			next.done(result)
		}
		c.startNext()
	})
}
