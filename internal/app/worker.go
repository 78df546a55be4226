package app

import (
	"context"

	"snake/internal/app/input"
)

// job is slow work. It returns the call that hands its result to the game.
type job func(context.Context) (deliver func())

// worker runs one job at a time, off the loop. A new job cancels the one before, whose result is then dropped.
type worker struct {
	stop   func() // cancels the running job, if any, and waits for it to end
	result chan func()
}

func (w *worker) start(work job) {
	w.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan func(), 1)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		deliver := work(ctx)
		if ctx.Err() == nil {
			result <- deliver
			input.Wake()
		}
	}()
	w.result = result
	w.stop = func() {
		cancel()
		<-ended
	}
}

func (w *worker) cancel() {
	if w.stop != nil {
		w.stop()
	}
	*w = worker{}
}

// deliver reports whether there was a result to hand over.
func (w *worker) deliver() bool {
	select {
	case deliver := <-w.result:
		deliver()
		return true
	default:
		return false
	}
}
