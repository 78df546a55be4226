package main

import (
	"fmt"
	"sync"

	"snake/tools/rig"
)

// sharedT is a scope that several goroutines may use.
type sharedT struct {
	rig.T
	mu sync.Mutex
}

func (t *sharedT) Cleanup(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.T.Cleanup(f)
}

func (t *sharedT) TempDir() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.T.TempDir()
}

// atOnce calls f with each index below count, on a goroutine of its own. It waits for all, and fails if any has.
func atOnce(t *sharedT, count int, f func(i int)) {
	failures := make(chan string, count)
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() {
			defer func() {
				if failure := recover(); failure != nil { // The rig fails with a panic.
					failures <- fmt.Sprint(failure)
				}
			}()
			f(i)
		})
	}
	all.Wait()
	if len(failures) > 0 {
		t.Fatalf("%s", <-failures)
	}
}
