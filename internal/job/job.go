// Package job runs slow work off the game's loop, and brings its results back there.
package job

import (
	"context"
	"runtime/debug"
	"sync"
	"time"
)

// Runner is the one way back to the loop. Only Post may be called from another goroutine.
type Runner struct {
	ctx    context.Context // ends when the runner is closed
	cancel context.CancelFunc

	working sync.WaitGroup
	mu      sync.Mutex
	due     []func() // the calls that Deliver has yet to make
	wake    func()
}

// NewRunner makes a runner with no jobs.
func NewRunner() *Runner {
	ctx, cancel := context.WithCancel(context.Background())
	return &Runner{ctx: ctx, cancel: cancel}
}

// Job is work that has been started. A nil job is one that has ended.
type Job struct {
	ctx    context.Context
	cancel context.CancelFunc
}

// longJob is how long a job takes to leave so much garbage that it is worth giving back.
const longJob = 50 * time.Millisecond

// Start runs work on a goroutine, and has the loop call done with the result, unless the job is cancelled first.
// The work must not touch anything that the loop changes.
func Start[Result any](r *Runner, work func(context.Context) Result, done func(Result)) *Job {
	ctx, cancel := context.WithCancel(r.ctx)
	j := &Job{ctx: ctx, cancel: cancel}
	r.working.Add(1)
	go func() {
		began := time.Now()
		result := work(ctx)
		r.Post(func() {
			if j.Running() {
				j.Cancel()
				done(result)
			}
		})
		r.working.Done()
		if time.Since(began) > longJob {
			debug.FreeOSMemory() // A game at rest makes no garbage, so the collector would not run by itself.
		}
	}()
	return j
}

// Running reports whether the job's result is still to come.
func (j *Job) Running() bool { return j != nil && j.ctx.Err() == nil }

// Cancel tells the work to stop, and drops its result. It does not wait.
func (j *Job) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// WakeWith sets the function that is called, from any goroutine, when Deliver has something to do.
func (r *Runner) WakeWith(wake func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wake = wake
}

// Post has the loop make a call.
func (r *Runner) Post(call func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.due = append(r.due, call)
	if r.wake != nil && len(r.due) == 1 {
		r.wake()
	}
}

// Deliver makes the calls that are due, in order. It reports whether there were any.
func (r *Runner) Deliver() bool {
	r.mu.Lock()
	due := r.due
	r.due = nil
	r.mu.Unlock()
	for _, call := range due {
		call()
	}
	return len(due) > 0
}

// Finish waits for every job and delivers its result, and then does the same for the jobs that those have started.
// It reports whether anything was delivered. Tests call it in place of the loop.
func (r *Runner) Finish() (delivered bool) {
	for {
		r.working.Wait()
		if !r.Deliver() {
			return delivered
		}
		delivered = true
	}
}

// Close cancels every job. The loop is never woken after it, so SDL can be shut down.
func (r *Runner) Close() {
	r.cancel()
	r.WakeWith(nil)
}
