package app

import (
	"sync"

	"snake/internal/app/input"
	"snake/internal/modes/trial"
	"snake/internal/player/effect"
)

// targetFinder works out the targets of daily games, off the loop.
type targetFinder struct {
	mu      sync.Mutex
	answers []func() // to be called on the loop
	closed  bool
}

func (f *targetFinder) start(e effect.FindTargets) {
	go func() {
		medals := trial.DailyMedals(e.Game)
		f.mu.Lock()
		defer f.mu.Unlock()
		if !f.closed {
			f.answers = append(f.answers, func() { e.Then(medals) })
			input.Wake()
		}
	}()
}

// deliver reports whether there was an answer to hand over.
func (f *targetFinder) deliver() bool {
	f.mu.Lock()
	answers := f.answers
	f.answers = nil
	f.mu.Unlock()
	for _, answer := range answers {
		answer()
	}
	return len(answers) > 0
}

// close keeps work that is still running from waking SDL after it has quit.
func (f *targetFinder) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
}
